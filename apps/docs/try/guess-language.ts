import type { TryLanguage } from "./problem";

/** What nearly every solution in a language has, and none in those after it. */
const SIGNS: readonly (readonly [TryLanguage, RegExp])[] = [
  ["cpp", /^[ \t]*#include\s*[<"]/m],
  ["java", /\bstatic\s+void\s+main\b/],
  ["javascript", /\brequire\(["']|\bconsole\.log\(|\bprocess\.std/],
  ["python", /\binput\(\)|\bsys\.stdin\b|^[ \t]*print\(/m],
];

/** So that pasted code needs no choice from a list. */
export const guessLanguage = (code: string): TryLanguage | undefined =>
  SIGNS.find(([, sign]) => sign.test(code))?.[0];
