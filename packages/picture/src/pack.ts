// A scene as plain JSON data, for a replay's page or to be posted from a worker. A walk can have
// 80,000 steps, so whatever repeats is stored once, in a table, and the rest is flat numbers.
import type { Glyph } from "./glyphs";
import type { LegendEntry, Mark, Panel, Scene, Step } from "./scene";

interface PackedPanel extends Pick<Panel, "title" | "rows" | "cols" | "labelLength" | "home"> {
  /** Indexes into `looks`. */
  readonly cells: number[];
  /** An index into `markings`. */
  readonly marks: number;
  /** For each step: its row, column, `reveals`, marking and wording, then the wording's numbers. */
  readonly steps: number[];
}

interface PackedPicture extends Omit<Scene, "panels" | "plain"> {
  readonly panels: PackedPanel[];
  /** A fill, then a label. */
  readonly looks: string[];
  readonly glyphs: Glyph[];
  /** Lists of marks, as a row, a column and an index into `glyphs`, from the cell of their step. */
  readonly markings: number[][];
  /** Notes, with a 0 in place of each number. */
  readonly wordings: string[];
  readonly legend: readonly LegendEntry[];
}

const FILL_LENGTH = 7;
const NUMBER = /[1-9]\d{0,8}|0/g;

/** Numbers each different value, in order of first sight. */
function numberOf<Value>(table: Map<Value, number>, value: Value): number {
  if (!table.has(value)) table.set(value, table.size);
  return table.get(value) as number;
}

export function packScene(scene: Scene): PackedPicture {
  const [looks, markings, wordings] = [1, 2, 3].map(() => new Map<string, number>());
  const glyphs = new Map<Glyph, number>();
  const packMarks = (marks: readonly Mark[], from = { row: 0, col: 0 }): number => {
    const packMark = ({ row, col, glyph }: Mark): string =>
      `${row - from.row},${col - from.col},${numberOf(glyphs, glyph)}`;
    return numberOf(markings, marks.map(packMark).join());
  };
  const packStep = ({ position, note, marks, reveals = 0 }: Step): number[] => [
    position.row,
    position.col,
    reveals,
    packMarks(marks, position),
    numberOf(wordings, note.replace(NUMBER, "0")),
    ...(note.match(NUMBER) ?? []).map(Number),
  ];
  const panels = scene.panels.map((panel): PackedPanel => {
    const { title, rows, cols, labelLength, home, marks = [], steps = [] } = panel;
    const cells = Array.from({ length: rows * cols }, (_, index) => {
      const { fill, label } = panel.cellAt(index);
      return numberOf(looks, fill + label);
    });
    const packed = { cells, marks: packMarks(marks), steps: steps.flatMap(packStep) };
    return { title, rows, cols, labelLength, home, ...packed };
  });
  const { title, caption, legend, spots, opening, pansApart } = scene;
  return {
    ...{ title, caption, legend, spots, opening, pansApart, panels },
    looks: [...looks.keys()],
    glyphs: [...glyphs.keys()],
    markings: [...markings.keys()].map((list) => JSON.parse(`[${list}]`) as number[]),
    wordings: [...wordings.keys()],
  };
}

export function unpackScene(packed: PackedPicture): Scene {
  const { looks, glyphs, markings, wordings, ...scene } = packed;
  const palette = looks.map((look) => ({
    fill: look.slice(0, FILL_LENGTH),
    label: look.slice(FILL_LENGTH),
  }));
  const unpackMarks = (marking: number, from = { row: 0, col: 0 }): Mark[] => {
    const list = markings[marking];
    const marks: Mark[] = [];
    for (let at = 0; at < list.length; at += 3) {
      const glyph = glyphs[list[at + 2]];
      marks.push({ row: from.row + list[at], col: from.col + list[at + 1], glyph });
    }
    return marks;
  };
  const unpackSteps = (numbers: number[]): Step[] => {
    const steps: Step[] = [];
    let at = 0;
    const next = (): number => numbers[at++];
    while (at < numbers.length) {
      const position = { row: next(), col: next() };
      const reveals = next();
      const marks = unpackMarks(next(), position);
      const note = wordings[next()].replace(/0/g, () => `${next()}`);
      steps.push({ position, reveals, marks, note });
    }
    return steps;
  };
  const panels = packed.panels.map(({ cells, marks, steps, ...panel }): Panel => {
    const cellAt: Panel["cellAt"] = (index) => palette[cells[index]];
    return { ...panel, cellAt, marks: unpackMarks(marks), steps: unpackSteps(steps) };
  });
  return { ...scene, panels };
}
