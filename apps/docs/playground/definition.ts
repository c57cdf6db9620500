// What a problem says about its playground.
import { type GridError, isGridError } from "@grid/grid-io";
import { FIRST_VIEW, type View } from "@grid/picture/viewer";
import * as v from "valibot";
import type { Case } from "./bridge";
import { COUNT, RECIPE, type Recipe } from "./recipe";

const COORDINATE = v.pipe(v.number(), v.finite());
const VIEW: v.GenericSchema<View> = v.object({
  step: v.nullable(COUNT),
  zoom: v.pipe(v.number(), v.integer()),
  centers: v.array(v.nullable(v.object({ row: COORDINATE, col: COORDINATE }))),
  panel: COUNT,
  follows: v.optional(v.boolean()),
});

/** All that is on screen follows from a state, which is plain JSON. */
export const BASE_STATE = v.object({
  /** An edit in the picture rewrites this text. */
  input: v.string(),
  /** What the input was last generated from. */
  recipe: v.nullable(RECIPE),
  /** The generator's fields, as typed. */
  family: v.string(),
  size: v.string(),
  seed: v.string(),
  view: VIEW,
});
export type BaseState = v.InferOutput<typeof BASE_STATE>;

export const BASE_SETTINGS = ["family", "size", "seed", "view"] as const;

export function baseState(input: string, [family]: readonly string[]): BaseState {
  return { input, recipe: null, family, size: "10", seed: "1", view: FIRST_VIEW };
}

/**
 * A text that the playground writes from an input, and that the reader then edits. A link may hold
 * only those edits, so what `write` gives for an input is fixed for good.
 */
export interface Draft<State> {
  readonly field: keyof State & string;
  /** Throws a `GridError` for a bad input. */
  write(input: string): string;
  /** The inputs that it may have been written from, if not the present one. */
  sources?(state: State): string[];
}

export interface Definition<State extends BaseState, Shown> {
  readonly name: string;
  /** What its state is stored under, if not its name. */
  readonly key?: string;
  readonly initial: State;
  /** What comes from a link or from storage must fit this before it becomes state. */
  readonly schema: v.GenericSchema<State>;
  /** The fields, such as the tool in hand, whose changes are not edits to undo. */
  readonly settings: readonly (keyof State)[];
  readonly families: readonly string[];
  generate(recipe: Recipe): string;
  /** The fields that go back to how they began when an input is generated. */
  readonly resets: readonly (keyof State)[];
  /** What a notice calls those of them that are the reader's work. */
  readonly names: Partial<Record<keyof State, string>>;
  /** Throws a `GridError` for a bad input. */
  derive(state: State): Shown;
  /** The view after an edit, if more is to be done than to drop the step. */
  follow?(view: View, before: Shown, after: Shown): View;
  readonly draft?: Draft<State>;
  /** The fields to add to a link from release 0.1.0, so that it shows what it did then. */
  upgrade?(stored: Record<string, unknown>): Record<string, unknown>;
  /** For fields that stored work may lack, and that follow from those that it has. */
  infer?(state: State): Partial<State>;
  toCase(state: State): Pick<Case, "input" | "options">;
  fromCase(failure: Case): Partial<State>;
}

/** Gives a `GridError` instead of throwing it. */
export function attempt<Value>(action: () => Value): Value | GridError {
  try {
    return action();
  } catch (error) {
    if (isGridError(error)) return error;
    throw error;
  }
}

/** Completes what a link or the browser kept. Throws if it is damaged. */
export function restoreState<State extends BaseState>(
  { initial, schema, infer }: Definition<State, unknown>,
  stored: Record<string, unknown>,
): State {
  return v.parse(schema, { ...initial, ...infer?.({ ...initial, ...stored }), ...stored });
}
