import type { Cell } from "@grid/picture";
import { A, isInPalette, MOST_COLORS } from "./palette";

/** Light tints that stay apart for most color-blind readers. They repeat, and the letter decides. */
const TINTS = ["#ffd9a0", "#a8d8f5", "#b5e8cf", "#f0c4de", "#fbf3a2", "#cfc8f5", "#e2e2e2"];

/** An answer under test can hold any byte, and only printable ones are shown as they are. */
export function letterCell(code: number): Cell {
  const label = code > 32 && code < 127 ? String.fromCharCode(code) : "?";
  return {
    fill: isInPalette(code, MOST_COLORS) ? TINTS[(code - A) % TINTS.length] : "#ffffff",
    label,
  };
}
