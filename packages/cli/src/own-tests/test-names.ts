// What a file's path says about it. A test's input and its answer have the same path, but for the
// words that say which is which: `1.in` and `1.out`, or `in/1.txt` and `out/1.txt`.

export type Role = "input" | "answer";

const INPUT_WORDS = ["in", "inp", "input", "inputs"];
/** These may also name what some program printed, so they give way to the firm ones. */
const OUTPUT_WORDS = ["out", "output", "outputs"];
const FIRM_WORDS = ["ans", "answer", "answers", "expected"];

export interface TestName {
  /** With `/` between folders. */
  readonly path: string;
  /** The path's other words, which an input and its answer share. */
  readonly key: string;
  /** What the file's own name says, or else its folder's. */
  readonly role?: Role;
  readonly folderRole?: Role;
  /** Unset if it counts only as one of a pair, since it may be no test: `notes-in-korean.txt`, `libm.a`. */
  readonly isPlain: boolean;
  /** How many of its words say that it is right, and not just an output. */
  readonly firmness: number;
}

/** Words, numbers and single signs. A capital begins a word, as in `sampleInput`. */
export function piecesOf(text: string): string[] {
  return text.match(/\p{Lu}?\p{Ll}+|\p{Lu}+|\d+|[^]/gu) ?? [];
}

const wordsOf = (name: string): string[] =>
  piecesOf(name)
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece))
    .map((word) => word.toLowerCase());

function roleOfWord(word: string): Role | undefined {
  if (INPUT_WORDS.includes(word)) return "input";
  return OUTPUT_WORDS.includes(word) || FIRM_WORDS.includes(word) ? "answer" : undefined;
}

/** `in` and `expected_output` have one, but not `no-answer`. */
export function roleOfFolder(name: string): Role | undefined {
  const roles = wordsOf(name).map(roleOfWord);
  return roles.every(Boolean) ? roles.at(-1) : undefined;
}

/** Any other may be that of a source file or a document, and counts only in a pair of folders. */
function hasTestEnding(name: string): boolean {
  const ending = /\.([^.]*)$/.exec(name)?.[1].toLowerCase();
  return (
    !ending ||
    /^(txt|\d+[a-z]?)$/.test(ending) ||
    roleOfWord(ending.replace(/\d+$/, "")) !== undefined
  );
}

export function readTestName(path: string): TestName {
  const folders = path.split("/");
  const given = folders.pop() as string;
  const name = given.replace(/\.dat$/i, ".in").replace(/\.(a|sol|ok)$/i, ".ans");
  // These endings have other uses. Polygon names an input by its number alone, and adds `.a`.
  const isUnsure = /\.(dat|sol|ok)$|\D\.a$/i.test(given);
  const words = wordsOf(name.replace(/\.txt$/i, ""));
  const parts = [...folders.map(wordsOf), words];
  const key = parts
    .map((part) => part.filter((word) => !roleOfWord(word)).join(" "))
    .filter(Boolean)
    .join("/");
  const firmness = parts.flat().filter((word) => FIRM_WORDS.includes(word)).length;
  const folderRole = folders.map(roleOfFolder).filter(Boolean).at(-1);
  if (!hasTestEnding(name)) {
    const role = /\.md$/i.test(name) ? undefined : folderRole;
    return { path, key, firmness, role, folderRole, isPlain: false };
  }

  const marks = [...words.keys()].filter((at) => roleOfWord(words[at]));
  const isPlainAt = (at: number): boolean =>
    at === 0 || at === words.length - 1 || /^\d/.test(words[at + 1]);
  const roleOfLast = (places: number[]): Role | undefined =>
    places.map((at) => roleOfWord(words[at])).at(-1);
  const plainRole =
    roleOfLast(marks.filter(isPlainAt)) ?? folderRole ?? (/^\d+$/.test(name) ? "input" : undefined);
  const role = plainRole ?? roleOfLast(marks);
  return { path, key, firmness, role, folderRole, isPlain: plainRole !== undefined && !isUnsure };
}
