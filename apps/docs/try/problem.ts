// A reader's own problem. Its fields are a stored format, in drafts and in links: one may be added
// if a problem without it still opens, and any other change needs a new version of both.
import * as v from "valibot";

/** The last two are only for the download. `file` is the name of the program under test. */
export const TRY_LANGUAGES = {
  python: { name: "Python", file: "main.py" },
  javascript: { name: "JavaScript", file: "main.js" },
  cpp: { name: "C++", file: "main.cpp" },
  java: { name: "Java", file: "Main.java" },
} as const;
export type TryLanguage = keyof typeof TRY_LANGUAGES;

const text = v.optional(v.string(), "");
const language = v.optional(v.picklist(Object.keys(TRY_LANGUAGES) as TryLanguage[]), "python");

const PROBLEM = v.object({
  program: v.string(),
  language,
  input: text,
  answer: text,
  /** Null while it is the draft, and so follows the sample. */
  shape: v.optional(v.nullable(v.string()), null),
  reference: text,
  referenceLanguage: language,
});

export type Problem = Readonly<v.InferOutput<typeof PROBLEM>>;
/** With its draft filled in. */
export type Settled = Problem & { readonly shape: string };

/** Throws if it is not one. */
export const toProblem = (value: unknown): Problem => v.parse(PROBLEM, value);

export const BLANK = toProblem({ program: "" });

/** Such a part has not been given. */
export const isBlank = (part: string): boolean => part.trim() === "";
