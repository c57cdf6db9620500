import type { Placement } from "./language";

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
export const withoutComments = (text: string): string => text.replace(COMMENT_OR_LITERAL, " ");

const LANDMARK =
  /(?<modifiers>(?:\b(?:public|final|abstract|sealed|strictfp)\s+)*)(?<![.\w])(?:class|interface|enum|record)\s+(?<type>[\p{L}\d_$]+)|(?<main>\bvoid\s+main\s*\()|[{}]/gu;

/** javac wants a file named after its public class, and java the full name of the class with `main`. */
export function placeJava(text: string): Placement {
  const code = withoutComments(text);
  const mains: string[] = [];
  let publicType: string | undefined;
  let firstType: string | undefined;
  // For each open brace, the type that it begins, if any.
  const open: (string | undefined)[] = [];
  let declared: string | undefined;
  for (const { 0: token, groups = {} } of code.matchAll(LANDMARK)) {
    if (groups.type) {
      declared = groups.type;
      firstType ??= declared;
      if (open.length === 0 && groups.modifiers.includes("public")) publicType ??= declared;
    } else if (groups.main) {
      mains.push(open.filter(Boolean).join("$") || "Main");
    } else if (token === "{") {
      open.push(declared);
      declared = undefined;
    } else {
      open.pop();
    }
  }
  const type = publicType ?? "Main";
  const main = mains.includes(type) ? type : (mains[0] ?? type);
  const packageName = /^\s*package\s+([^;]+);/.exec(code)?.[1].replace(/\s/g, "");
  return {
    // Traces name only the file, so those of one program should differ.
    fileName: `${publicType ?? (main === "Main" && mains.length > 0 ? main : firstType) ?? type}.java`,
    main: packageName ? `${packageName}.${main}` : main,
  };
}
