// Cuts the starter and the solved program from one source file in a `contest` folder, which runs as it stands.
// The marks are comments on lines of their own:
//
//   // <solution>      the lines up to `// </solution>` are left out of the starter
//   // starter: CODE   a line that only the starter has

const SOLUTION = /^ *(?:\/\/|#) <solution>\n([^]*?)^ *(?:\/\/|#) <\/solution>\n/gm;
const STARTER_LINE = /^( *)(?:\/\/|#) starter: (.*\n)/gm;

/** The extensions that every problem has a source file for. */
export const SOLUTION_EXTENSIONS = ["cpp", "py", "java", "js"] as const;
export type SolutionExtension = (typeof SOLUTION_EXTENSIONS)[number];

/** The input and the output, without the idea. */
export function cutStarter(source: string): string {
  return source.replace(SOLUTION, "").replace(STARTER_LINE, "$1$2");
}

export function cutSolved(source: string): string {
  return source.replace(SOLUTION, "$1").replace(STARTER_LINE, "");
}
