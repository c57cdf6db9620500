// Undo and redo. An edit is kept as splices of its fields' JSON, so that a thousand clicks on the
// largest grid take little room, and the history can be stored with the state.
import { applySplice, findSplice, type Splice } from "./splice";

type Patch = [field: string, splice: Splice][];

export interface History {
  /** Each list holds the patches that lead away from the present, the nearest last. */
  readonly past: readonly Patch[];
  readonly future: readonly Patch[];
}

export const NO_HISTORY: History = { past: [], future: [] };

/** Notes that `before` has become `after`, which has only the fields that can be undone. */
export function record(history: History, before: object, after: object): History {
  const patch = Object.entries(after).flatMap(([field, value]): Patch => {
    const old: unknown = Reflect.get(before, field);
    const [from, to] = old === value ? ["", ""] : [JSON.stringify(value), JSON.stringify(old)];
    return from === to ? [] : [[field, findSplice(from, to)]];
  });
  return patch.length > 0 ? { past: [...history.past, patch], future: [] } : history;
}

/** Goes one edit into the past or the future. Gives the fields that change, and the new history. */
export function travel(history: History, state: object, way: keyof History): [object, History] {
  const patch = history[way].at(-1);
  if (!patch) return [{}, history];
  const fields = patch.map(([field, splice]) => [
    field,
    JSON.parse(applySplice(JSON.stringify(Reflect.get(state, field)), splice)),
  ]);
  const inverse: Patch = patch.map(([field, [at, before, after]]) => [field, [at, after, before]]);
  const other = way === "past" ? "future" : "past";
  const moved = { [way]: history[way].slice(0, -1), [other]: [...history[other], inverse] };
  return [Object.fromEntries(fields), { ...history, ...moved }];
}

/** Keeps the nearest edits, up to about this many characters. */
export function trim({ past, future }: History, room: number): History {
  const keep = (patches: readonly Patch[]): Patch[] => {
    let first = patches.length;
    while (first > 0 && (room -= JSON.stringify(patches[first - 1]).length) >= 0) first--;
    return patches.slice(first);
  };
  return { past: keep(past), future: keep(future) };
}
