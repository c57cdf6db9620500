// All that the site's workers load of the problems. This is not public API.
import type { Dialogue } from "../judging";
import { beginDialogue as maze } from "../problems/maze/dialogue";

const DIALOGUES: Record<string, (setup: never) => Dialogue> = { maze };

/** Begins an interactive problem's dialogue again, from its {@link Dialogue.setup}. */
export function beginDialogue(problem: string, setup: unknown): Dialogue {
  const begin = DIALOGUES[problem];
  if (!begin) throw new Error(`${problem} has no dialogue`);
  return begin(setup as never);
}
