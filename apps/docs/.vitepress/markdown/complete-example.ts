// A doc comment's example is short: it has no imports, and gives its results in comments. This makes
// it a program that runs as copied, and prints them.
import { createRequire } from "node:module";
import { join } from "node:path";
import { type Options, parse, tokenizer, tokTypes } from "acorn";
import { LIBRARIES, manifestOf } from "../../../../scripts/workspace.mjs";
import { DOCS } from "../problems";

const MODULE: Options = { ecmaVersion: "latest", sourceType: "module" };
const WIDTH = 76;
const require = createRequire(join(DOCS, "package.json"));

/** The names that the code mentions, other than after a dot. */
function namesIn(code: string): Set<string> {
  const tokens = [...tokenizer(code, MODULE)];
  const isMember = (at: number): boolean =>
    [tokTypes.dot, tokTypes.questionDot].includes(tokens[at - 1]?.type);
  return new Set(
    tokens
      .filter(({ type }, at) => type === tokTypes.name && !isMember(at))
      .map(({ start, end }) => code.slice(start, end)),
  );
}

/** A name that several libraries export comes from `library`, which the reader surely has. */
function importsFor(code: string, library: string): string {
  const wanted = namesIn(code);
  return [library, ...LIBRARIES]
    .map((name) => {
      const names = Object.keys(require(`@grid/${name}`)).filter((key) => wanted.delete(key));
      if (names.length === 0) return "";
      if (name !== library && !manifestOf(library).dependencies?.[`@grid/${name}`])
        throw new Error(
          `An example needs @grid/${name}, which its library does not install:\n${code}`,
        );
      const from = ` from "@grid/${name}";\n`;
      const line = `import { ${names.sort().join(", ")} }${from}`;
      return line.length <= WIDTH + 1 ? line : `import {\n  ${names.join(",\n  ")},\n}${from}`;
    })
    .join("");
}

/** A result that would be scrolled out of sight goes on a line of its own. */
function printResult(expression: string, value: string): string {
  const statement = `console.log(${expression});`;
  const line = `${statement} // => ${value}`;
  return line.length <= WIDTH ? line : `${statement}\n// => ${value}`;
}

function printErrorCode(expression: string, code: string): string {
  return `try {\n  ${expression};\n} catch (error) {\n  console.log(error.code); // => "${code}"\n}`;
}

function printResults(code: string): string {
  let printing = code;
  // From the end, so that the places of earlier statements hold.
  for (const statement of parse(code, MODULE).body.reverse()) {
    const [comment, kind, result] = /^ \/\/ (=>|throws) (.*)/.exec(code.slice(statement.end)) ?? [];
    if (!comment || statement.type !== "ExpressionStatement") continue;
    const expression = code.slice(statement.start, statement.end - 1);
    const print = kind === "=>" ? printResult : printErrorCode;
    printing =
      code.slice(0, statement.start) +
      print(expression, result) +
      printing.slice(statement.end + comment.length);
  }
  return printing;
}

/** `library` is the folder of the package that documents it. One with its own imports is left alone. */
export function completeExample(code: string, library: string): string {
  return code.startsWith("import ") ? code : `${importsFor(code, library)}\n${printResults(code)}`;
}
