// Makes a JavaScript file into the body of a function, with each line where it was. The worker's
// engine sees that function and not the file, so it is here that syntax errors are found.
import {
  type ImportDeclaration,
  type Node,
  type Options,
  parse,
  type Program,
  type Token,
  tokTypes,
} from "acorn";
import { DoesNotCompile, type Translation } from "./launch";
import { LANGUAGES } from "./languages";
import { ANY_MEMBER, IMPORT } from "./protocol";
import { Edits } from "./syntax";
import { isUnused, skipUnusedRequires } from "./unused";
import { watchCatches } from "./watch-catches";

interface Parsed {
  readonly program: Program;
  readonly tokens: readonly Token[];
}

interface Fault {
  readonly error: SyntaxError & { pos: number; loc: { line: number } };
  /** Those before the error. */
  readonly tokens: readonly Token[];
}

const lineOf = ({ loc }: Node | Token): number | undefined => loc?.start.line;

function read(source: string, sourceType: Options["sourceType"]): Parsed | Fault {
  const tokens: Token[] = [];
  const options = { sourceType, ecmaVersion: "latest", locations: true, onToken: tokens } as const;
  try {
    return { program: parse(source, options), tokens };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { error: error as Fault["error"], tokens };
  }
}

function describe(source: string, { error, tokens }: Fault): { text: string; line?: number } {
  const [next] = /[\w$]+|\S/u.exec(source.slice(error.pos)) ?? [];
  if (next) {
    const text = error.message.replace(/ \(\d+:\d+\)$/, "");
    return { text: text === "Unexpected token" ? `${text} '${next}'` : text, line: error.loc.line };
  }
  const open: Token[] = [];
  for (const token of tokens) {
    if (/^\$?[([{]$/.test(token.type.label)) open.push(token);
    else if (/^[)\]}]$/.test(token.type.label)) open.pop();
  }
  const bracket = open.at(-1);
  return bracket
    ? { text: `'${bracket.type.label}' was never closed`, line: lineOf(bracket) }
    : { text: "Unexpected end of input", line: lineOf(tokens[tokens.length - 1]) };
}

function toStatement(program: Program, { source, specifiers }: ImportDeclaration): string {
  const namespace = `${IMPORT}.now(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const start = `const ${specifier.local.name} = ${namespace}`;
    if (specifier.type === "ImportNamespaceSpecifier") return `${start};`;
    if (specifier.type === "ImportDefaultSpecifier") return `${start}.default;`;
    if (isUnused(program, specifier.local)) return `${start}.${ANY_MEMBER};`;
    const { imported } = specifier;
    return `${start}[${imported.type === "Identifier" ? `"${imported.name}"` : imported.raw}];`;
  });
  return bindings.join(" ") || `${namespace};`;
}

function rewrite(source: string, { program, tokens }: Parsed): string {
  const edits = new Edits(source.replace(/^#!/, "//"));
  watchCatches(program, edits);
  skipUnusedRequires(program, edits);
  // This is for `import()` and `import.meta`. A declaration is then replaced whole.
  for (const { type, start, end } of tokens)
    if (type === tokTypes._import) edits.replace(start, end, IMPORT);

  let hoisted = "";
  let isLeading = true;
  for (const node of program.body) {
    isLeading &&= node.type === "ImportDeclaration";
    if (node.type === "ImportDeclaration") {
      // One that need not move keeps its line, for the error if its module is missing.
      edits.replace(node.start, node.end, isLeading ? toStatement(program, node) : ";");
      if (!isLeading) hoisted += toStatement(program, node);
    } else if (node.type.startsWith("Export")) {
      // Nothing imports a solution, so only what an export declares or computes matters.
      const kept = "declaration" in node ? node.declaration : undefined;
      const isNamed = kept?.type.endsWith("Declaration") && !("id" in kept && !kept.id);
      if (!kept) edits.replace(node.start, node.end, ";");
      else if (isNamed) edits.replace(node.start, kept.start, ";");
      else {
        const keyword = tokens[tokens.findIndex(({ start }) => start === node.start) + 1];
        edits.replace(node.start, keyword.end, `;${IMPORT}.default =`);
        edits.append(node.end, ";");
      }
    }
  }
  return `${hoisted}${edits}`;
}

/** CommonJS has these as parameters, so only a module may declare them with `let` or `const`. */
const PARAMETERS = ["module", "exports", "require", "__dirname", "__filename"];

const declaresParameter = ({ body }: Program): boolean =>
  body.some(
    (node) =>
      node.type === "VariableDeclaration" &&
      node.kind !== "var" &&
      node.declarations.some(({ id }) => id.type === "Identifier" && PARAMETERS.includes(id.name)),
  );

/** As under the command, a file is CommonJS unless only a module can have its syntax. */
export function translateJavaScript(source: string): Translation {
  const script = read(source, "commonjs");
  if ("program" in script)
    return { source: rewrite(source, script), isModule: declaresParameter(script.program) };
  const module = read(source, "module");
  if ("program" in module) return { source: rewrite(source, module), isModule: true };
  // The reading that got further is the one that was meant.
  const { text, line } = describe(source, module.error.pos > script.error.pos ? module : script);
  const message = `SyntaxError: ${text}`;
  throw new DoesNotCompile(message, `${LANGUAGES.javascript.file}:${line}\n${message}\n`, line);
}
