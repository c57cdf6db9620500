// What can be solved in the browser, and in what.

export const LANGUAGES = {
  python: { name: "Python", file: "solution.py" },
  javascript: { name: "JavaScript", file: "solution.js" },
} as const;
export type Language = keyof typeof LANGUAGES;

/** `seconds` is the browser's own limit for one run. */
export const VARIANTS = {
  maze: { problem: "maze", colors: undefined, seconds: { python: 5, javascript: 5 } },
  gamejam: { problem: "gamejam", colors: undefined, seconds: { python: 5, javascript: 2 } },
  coloring: { problem: "coloring", colors: 4, seconds: { python: 5, javascript: 2 } },
  "coloring-3": { problem: "coloring", colors: 3, seconds: { python: 15, javascript: 2 } },
} as const;
export type Variant = keyof typeof VARIANTS;
