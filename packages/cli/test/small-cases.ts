import { folderWith, judge, script, shell } from "./support";

export const isLinux = process.platform === "linux";

/** One cell, which cannot be shrunk. B is a right answer. */
export const judgeCell = (code, flags = "") =>
  judge(`coloring --tests .${flags}`, Array.isArray(code) ? code : script(code), {
    cwd: folderWith({ "a.in": "1 1\nA\n" }),
  });

/** One start, from which L reaches the goal. Run 1 is right, and `code` is run 2. */
export function judgeWalk(code, flags = "") {
  const runOne = `const first = Buffer.alloc(2); fs.readSync(0, first); if (first[0] === 49) console.log("G.\\n##"); else`;
  return judge(`maze --tests .${flags}`, script(`${runOne} { ${code} }`), {
    cwd: folderWith({ "a.in": "G.\n##" }),
  });
}

export function judgeShellWalk(code, flags = "") {
  const command = shell(`read run; if [ $run = 1 ]; then printf 'G.\\n##\\n'; else ${code}; fi`);
  return judge(`maze --tests .${flags}`, command, { cwd: folderWith({ "a.in": "G.\n##" }) });
}
