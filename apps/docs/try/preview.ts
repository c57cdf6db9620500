// What the page shows of a shape while it is typed.
import { isGridError } from "@grid/grid-io";
import { wordError } from "@grid/grid-io/internal/text";
import { defineCustom, draftFrom, parseShape, type Rules } from "@grid/judge/internal";
import { isBlank, type Problem } from "./problem";

/** A few are shown of a small search, up to this many characters and lines each. */
const SEARCH = { cases: 40, shown: 3, length: 160, lines: 7 };

/** What an error's own words follow. */
export const LEADS = {
  draft: "No shape could be drafted",
  shape: "The shape has a mistake",
  sample: "The sample does not fit the shape",
};

export type Question = Pick<Problem, "input" | "shape">;

export interface Preview {
  /** The draft, if the question had no shape. */
  readonly draft?: string;
  readonly advice: readonly string[];
  readonly inputs: readonly string[];
  /** `line` is a line of the shape. */
  readonly fault?: { readonly message: string; readonly line?: number };
}

/** Throws if no shape fits. With no sample, there is no shape. */
export function draftFor(input: string): { shape: string; advice: readonly string[] } {
  return isBlank(input)
    ? { shape: "", advice: [] }
    : draftFrom([{ name: "the sample", text: input }]);
}

/** The first ones are all tiny and alike, so these are spread over those that fit in the box. */
async function makeInputs(rules: Rules): Promise<string[]> {
  const texts: string[] = [];
  for (const { create } of rules.suite(1, SEARCH.cases)) {
    const input = await create();
    const text = input === undefined ? "" : rules.format(input);
    if (text.length > SEARCH.length || text.split("\n").length > SEARCH.lines + 1) {
      const start = text.slice(0, SEARCH.length).split("\n").slice(0, SEARCH.lines).join("\n");
      if (texts.length === 0) texts.push(`${start}…`);
      break;
    }
    if (text) texts.push(text);
  }
  const { shown } = SEARCH;
  const endOfShare = (at: number): number => Math.ceil(((at + 1) * texts.length) / shown) - 1;
  const chosen = Array.from({ length: shown }, (_, at) => texts[endOfShare(at)]);
  return [...new Set(chosen)].filter(Boolean);
}

export async function preview({ input, shape }: Question): Promise<Preview> {
  let found: Preview = { draft: shape === null ? "" : undefined, advice: [], inputs: [] };
  let lead = LEADS.draft;
  try {
    if (shape === null) {
      const { shape: draft, advice } = draftFor(input);
      found = { ...found, draft, advice };
    }
    const text = shape ?? found.draft ?? "";
    if (isBlank(text)) return found;
    lead = LEADS.shape;
    const rules = defineCustom({ shape: parseShape(text) });
    found = { ...found, inputs: await makeInputs(rules) };
    lead = LEADS.sample;
    if (!isBlank(input)) rules.parse(input);
    return found;
  } catch (error) {
    if (!isGridError(error)) throw error;
    const line = error.code === "bad-shape" ? error.line : undefined;
    return { ...found, fault: { message: `${lead}: ${wordError(error)}`, line } };
  }
}
