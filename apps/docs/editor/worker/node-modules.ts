// The modules that a program can `require` or `import`.
import events from "events";
import { basename, dirname, extname, isAbsolute, join, normalize, resolve } from "pathe";
import { IMPORT } from "../protocol";
import { Buffer } from "./node-bytes";
import { createFs, FOLDER, PROGRAM } from "./node-fs";
import { missing, only } from "./node-missing";
import { createReadline } from "./node-readline";
import type { Streams } from "./streams";

const path = {
  ...{ basename, dirname, extname, isAbsolute, join, normalize, sep: "/" },
  resolve: (...parts: string[]) => resolve(FOLDER, ...parts),
};

/** The names that a file has beside the globals. `given` holds the modules that are globals too. */
export function createLocals(
  streams: Streams,
  given: Record<string, object>,
  isModule?: boolean,
): Record<string, unknown> {
  const modules: Record<string, object> = {
    ...given,
    ...createReadline(streams),
    buffer: { Buffer },
    events,
    fs: createFs(streams),
    os: { EOL: "\n", platform: () => "linux" },
    path,
  };
  const nameOf = (id: string): string => id.replace(/^node:/, "");
  const find = (id: string): object =>
    Object.hasOwn(modules, nameOf(id))
      ? modules[nameOf(id)]
      : missing(streams, `the module "${id}"`);

  const module = { exports: {} };
  const require = (id: string): object => only(streams, nameOf(id), find(id));
  require.main = module;
  const now = (id: string): object =>
    only(streams, nameOf(id), { ...find(id), default: require(id) });
  const meta = { url: `file://${PROGRAM}`, filename: PROGRAM, dirname: FOLDER };
  const imports = {
    [IMPORT]: Object.assign(async (id: string) => now(id), {
      now,
      meta: only(streams, "import.meta", meta),
    }),
  };
  if (isModule) return imports;
  const { exports } = module;
  return { ...imports, exports, require, module, __filename: PROGRAM, __dirname: FOLDER };
}
