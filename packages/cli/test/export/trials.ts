// Random inputs and outputs, right and nearly right, for the tests of the validators.
import { generateMaze } from "@grid/maze-strategy";
import { MAZE_FAMILIES } from "@grid/maze-strategy/internal";

export const TRIALS = 500;
export const pick = (random, items) => items[random(items.length)];
const PIECES = [..."ABCDEa.#GSULR019- \t\r\n\0\x7f\u00a0\ufeff가", "\r\n", "\n\n", "9".repeat(20)];

/** Up to two small edits, and none about a third of the time. */
export function spoil(random, text, letters) {
  for (let edits = random(3); edits > 0; edits--) {
    const at = random(text.length + 1);
    const lines = text.split(/(?<=\n)/);
    const line = random(lines.length);
    const [before, after] = [text.slice(0, at), text.slice(at)];
    const relettered = text.replace(
      new RegExp(`(?<=^[^]{${at},})[${letters}]`),
      pick(random, letters),
    );
    text = pick(random, [
      relettered,
      relettered,
      relettered,
      before + pick(random, PIECES) + after,
      before + pick(random, PIECES) + after.slice(1),
      before + after.slice(1),
      before,
      text + pick(random, PIECES),
      text.replaceAll("\n", pick(random, ["\r\n", " \t\n", "\r", " "])),
      lines.toSpliced(line, 1).join(""),
      lines.toSpliced(line, 0, lines[line]).join(""),
      text.toLowerCase(),
    ]);
  }
  return text;
}

export function encode(random, text) {
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  const rare = [
    Buffer.from(`\ufeff${text}`),
    wide,
    Buffer.from(wide).swap16(),
    wide.subarray(0, -1),
  ];
  return rare[random(30)] ?? Buffer.from(text);
}

export const randomMaze = (random, size = 2 + random(6)) =>
  generateMaze({ rows: size, cols: size, seed: random(1e9), family: pick(random, MAZE_FAMILIES) });
