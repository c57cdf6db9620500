import type { Position } from "@grid/grid-io";
import { rejectArgument } from "@grid/grid-io/internal/arguments";
import { foldToAscii, type Reader, SAMPLE } from "@grid/grid-io/internal/reader";
import { type Advice, quote } from "@grid/grid-io/internal/text";

/**
 * Which characters of a text are walls, floor and the goal. Each one is a cell, any may be named,
 * and case counts. A character that is not named keeps its usual meaning.
 *
 * @example
 * ```js
 * const digits = { wall: "1", floor: "0", goal: { row: 0, col: 0 } };
 * formatMaze(parseMaze("0,1\n0,0", digits)); // => "G#\n..\n"
 * ```
 */
export interface MazeLegend {
  /** The characters that are walls, such as `"+-|"`. Without it, only `#` is a wall. */
  readonly wall?: string;
  /**
   * The characters that are empty cells. If a blank is one, blanks count, so do empty fields, and
   * short rows are padded. Without it, only `.` and `S` are empty cells.
   */
  readonly floor?: string;
  /**
   * The one character that marks the goal, or its position, counted from 0, in a maze that has no
   * `G`. The default is the cell that holds `G`.
   */
  readonly goal?: Position | string;
}

/** Gives the letter of a maze that each named character stands for. Any blank names them all. */
export function lettersOf({ wall = "", floor = "", goal }: MazeLegend): Map<string, string> {
  const letters = new Map<string, string>();
  const name = (option: string, text: string, letter: string): void => {
    if (typeof text !== "string") rejectArgument(option, text, "a string");
    // The selector of an emoji's style is part of the character before it.
    const characters = [...text.replace(/\ufe0e|\ufe0f/g, "")];
    if (letter === "G" && characters.length !== 1) rejectArgument(option, text, "one character");
    for (let character of characters) {
      if (foldToAscii(character) === " ") character = " ";
      if ((letters.get(character) ?? letter) !== letter) {
        rejectArgument(option, text, `one meaning for ${quote(character)}`);
      }
      letters.set(character, letter);
    }
  };
  name("wall", wall, "#");
  name("floor", floor, ".");
  if (typeof goal === "string") name("goal", goal, "G");
  return letters;
}

/** Names the characters from the reader's line on that no legend covers, and the options that would. */
export function suggestLegend(reader: Reader, code: string): Advice | undefined {
  const text = reader.text.slice(reader.start, reader.start + SAMPLE);
  const found = new Set(text.match(/[^\s,;"`[\]gs]/gu));
  // Blanks that only set cells apart do so in every row.
  if (
    code === "empty-field" ||
    code === "uneven-spacing" ||
    (/\S +\S/.test(text) && /[^\s,;"[\]]{2}/.test(text))
  )
    found.add(" ");
  const strangers = [...found]
    .filter((character) => !reader.named.includes(character))
    .slice(0, 16);
  const list = strangers.map((character) => quote(character)).join(" ");
  const options = [{ name: "wall" }, { name: "floor" }, { name: "goal" }];
  return list ? { lead: `; to read ${list} as cells, use `, options } : undefined;
}

/** Names the option that would give a maze's rows exactly one goal. */
export function suggestGoal(code: string, rows: string, legend: MazeLegend): Advice | undefined {
  if (code === "no-goal") return { lead: ", or ", options: [{ name: "goal" }] };
  if (code !== "multiple-goals" || legend.goal === undefined) return undefined;
  // The legend gives the goal, so the usual letters for it can be floor.
  const letters = lettersOf(legend);
  const value = ["G", "g"].filter((usual) => rows.includes(usual) && !letters.has(usual)).join("");
  const lead = "; to keep only the goal that you gave, use ";
  return value ? { lead, options: [{ name: "floor", value }] } : undefined;
}
