import { assertReadable, decodeText, UNREADABLE } from "@grid/grid-io/internal/reader";
import { readInput, type Shape } from "@grid/shapes";
import type { Case } from "./parts";

const toText = (source: string | Uint8Array): string =>
  typeof source === "string" ? source.replace(/^\ufeff/, "") : decodeText(source);

/** With no shape, only the line ends are put in order, since any blank may mean something. */
export function readCase(source: string | Uint8Array, shape?: Shape, name?: string): Case {
  if (shape) return readInput(shape, source, name);
  const given = toText(source);
  assertReadable(given);
  const ended = given === "" || given.endsWith("\n") ? given : `${given}\n`;
  const text = ended.replace(/\r\n?/g, "\n");
  let magnitude = 0;
  for (const [digits] of text.matchAll(/\d{1,20}/g))
    magnitude = Math.max(magnitude, Number(digits));
  return { text, name, bulk: { weight: text.length, magnitude } };
}

/** Gives an input as it was written, if it has blank lines between its others. */
export function readSpaced(source: string | Uint8Array): Case | undefined {
  const text = toText(source);
  return /\n[ \t\r]*\n/.test(text.trim()) && !text.includes(UNREADABLE)
    ? readCase(text)
    : undefined;
}
