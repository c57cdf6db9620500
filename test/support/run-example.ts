import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./packages";

const require = createRequire(join(ROOT, "apps/docs/"));
/** An example that saves a file would leave it in the checkout. The site's test lets it. */
const load = (name) => (name === "node:fs" ? { writeFileSync() {} } : require(name));
const AsyncFunction = (async () => {}).constructor;

/** Runs a module that imports the libraries, in this thread, with `globals` as further names. */
export async function runExample(code, globals) {
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  const { outputText } = ts.transpileModule(code, { compilerOptions });
  const scope = { require: load, exports: {}, ...globals };
  await new AsyncFunction(...Object.keys(scope), outputText)(...Object.values(scope));
}
