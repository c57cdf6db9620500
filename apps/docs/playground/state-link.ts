// How a state travels in a link: as what it was made from, and the reader's edits.
import { isGridError } from "@grid/grid-io";
import * as v from "valibot";
import { attempt, type BaseState, type Definition, restoreState } from "./definition";
import { decodeLink, encodeLink } from "./link";
import { applyLineEdits, findLineEdits, LINE_EDITS, RECIPE } from "./recipe";

/** A hash of this many characters is short enough, and is better off depending on no draft. */
const SHORT = 600;

/** The shorter of two hashes: one with the input's text, and one with its recipe. */
async function encodeState<State extends BaseState>(
  { generate }: Definition<State, unknown>,
  state: State,
): Promise<string> {
  const edits = state.recipe && findLineEdits(generate(state.recipe), state.input);
  const whole = await encodeLink({ ...state, recipe: null });
  const brief = edits && (await encodeLink({ ...state, input: undefined, edits }));
  return brief && (edits.length === 0 || brief.length < whole.length) ? brief : whole;
}

/** The ways to tell a state with its draft left out. */
function withoutDraft<State extends BaseState>(
  { draft }: Definition<State, unknown>,
  state: State,
): State[] {
  if (!draft) return [];
  const ways = attempt(() =>
    (draft.sources?.(state) ?? [state.input]).flatMap((input) => {
      const draftEdits = findLineEdits(draft.write(input), String(state[draft.field]));
      return draftEdits ? [{ ...state, [draft.field]: undefined, input, draftEdits }] : [];
    }),
  );
  return isGridError(ways) ? [] : ways;
}

export async function stateToLink<State extends BaseState>(
  definition: Definition<State, unknown>,
  state: State,
): Promise<string> {
  let shortest = await encodeState(definition, state);
  if (shortest.length <= SHORT) return shortest;
  for (const way of withoutDraft(definition, state)) {
    const hash = await encodeState(definition, way);
    if (hash.length < shortest.length) shortest = hash;
  }
  return shortest;
}

/** Throws if the link is damaged in any way. */
export async function stateFromLink<State extends BaseState>(
  definition: Definition<State, unknown>,
  hash: string,
): Promise<State> {
  const { generate, upgrade, draft } = definition;
  const stored = await decodeLink(hash);
  // Every later link has a view.
  if (!("view" in stored)) Object.assign(stored, upgrade?.(stored));
  if (!("input" in stored)) {
    const generated = generate(v.parse(RECIPE, stored.recipe));
    stored.input = applyLineEdits(generated, v.parse(LINE_EDITS, stored.edits));
  }
  if (draft && "draftEdits" in stored) {
    const written = draft.write(v.parse(v.string(), stored.input));
    stored[draft.field] = applyLineEdits(written, v.parse(LINE_EDITS, stored.draftEdits));
  }
  return restoreState(definition, stored);
}
