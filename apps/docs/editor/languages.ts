// What problems can be solved in, in the browser.
import type { Variant } from "@grid/judge/internal";

/** A browser is slower than the command, so no run gets less than `leastSeconds`. */
export const LANGUAGES = {
  python: { name: "Python", file: "solution.py", leastSeconds: 5 },
  javascript: { name: "JavaScript", file: "solution.js", leastSeconds: 2 },
} as const;
export type Language = keyof typeof LANGUAGES;

/** The command that judges the downloaded file as Judge would. */
export function commandFor({ name, problem, options }: Variant, language: Language): string {
  const isUsual = name === problem.name;
  const flags = Object.entries(isUsual ? {} : options).map(([flag, value]) => `--${flag} ${value}`);
  return ["grid judge", problem.name, ...flags, LANGUAGES[language].file].join(" ");
}

/** The browser's own limit for one run. */
export function secondsFor(
  { problem, options, browserSeconds }: Variant,
  language: Language,
): number {
  const { timeLimit } = problem.rules(options);
  return browserSeconds?.[language] ?? Math.max(timeLimit, LANGUAGES[language].leastSeconds);
}
