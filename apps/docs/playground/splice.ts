/** A change to a text, which can be made either way: a place, what was there and what is. */
export type Splice = [at: number, before: string, after: string];

/** The smallest single splice that turns one text into the other. */
export function findSplice(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
}

export function applySplice(text: string, [at, before, after]: Splice): string {
  return text.slice(0, at) + after + text.slice(at + before.length);
}
