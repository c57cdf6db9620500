import { folderWith, judge, script, shell } from "./support";

export const isLinux = process.platform === "linux";

/** One cell, which cannot be shrunk. B is a right answer. */
export const judgeCell = (code, flags = "") =>
  judge(`coloring --tests .${flags}`, Array.isArray(code) ? code : script(code), {
    cwd: folderWith({ "a.in": "1 1\nA\n" }),
  });

/** The same cell, for a source file among `files`. */
export const judgeFile = (name, files, flags = "", options = {}) =>
  judge(`coloring --tests a.in${flags}`, [name], {
    cwd: folderWith({ "a.in": "A", ...files }),
    ...options,
  });

/** Text in which 크기 is saved as Korean Windows saves it. So is 똠, which plain EUC-KR lacks. */
export const cp949 = (text) =>
  Buffer.from(text.replaceAll("크기", "\xc5\xa9\xb1\xe2").replaceAll("똠", "\x8c\x63"), "latin1");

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
