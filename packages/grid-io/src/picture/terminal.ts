import { escapeControls } from "../escape";
import { isInside } from "../geometry";
import { allMarks, areaOf, BLANK, type Cell, cellsIn, type Panel, type Scene } from "./scene";

/** Paints with the nearest of the 216 colors that every 256-color terminal has. */
function paint(text: string, fill: string): string {
  const levelAt = (at: number): number =>
    Math.max(0, Math.round((parseInt(fill.slice(at, at + 2), 16) - 55) / 40));
  const [red, green, blue] = [levelAt(1), levelAt(3), levelAt(5)];
  const foreground = red + green + blue < 5 ? 250 : 16;
  return `\x1b[38;5;${foreground};48;5;${16 + 36 * red + 6 * green + blue}m${text}\x1b[0m`;
}

interface Slots {
  flag: string;
  list: string;
  figure: string;
}

const VISITED_FILL = "#afd7ff";

function drawPanel(panel: Panel, color: boolean): string {
  const area = areaOf(panel);
  const cells = cellsIn(panel, area);
  const slots = new Map<number, Slots>();
  const visited = new Set<number>();
  for (const { row, col, glyph } of allMarks(panel)) {
    const position = { row: row - area.row, col: col - area.col };
    if (!isInside(position, area)) continue;
    const index = position.row * area.cols + position.col;
    if (!glyph.slot) {
      visited.add(index);
      continue;
    }
    const own = slots.get(index) ?? { flag: "", list: "", figure: "" };
    own[glyph.slot] = (glyph.slot === "figure" ? "" : own[glyph.slot]) + glyph.symbol;
    slots.set(index, own);
  }

  const textOf = (cell: Cell): string => cell.symbol ?? cell.label;
  let [before, middle, after] = [1, 1, 0];
  for (const line of cells) for (const cell of line) middle = Math.max(middle, textOf(cell).length);
  for (const { flag, list, figure } of slots.values()) {
    before = Math.max(before, flag.length);
    after = Math.max(after, list.length + figure.length);
  }
  const width = before + middle + after;

  const gutter = `${area.row + area.rows}`.length + 1;
  const every = `${area.col + area.cols}`.length < width ? 1 : 5;
  let ruler = "";
  for (let col = area.col + 1; col <= area.col + area.cols; col++) {
    const end = gutter + (col - area.col) * width - after;
    if (col % every === 0) ruler += `${col}`.padStart(end - ruler.length);
  }
  const lines = cells.map((line, row) => {
    const drawCell = (cell: Cell, col: number): string => {
      const index = row * area.cols + col;
      const { flag = "", list = "", figure = "" } = slots.get(index) ?? {};
      const text = cell.isSolid
        ? textOf(cell).repeat(width)
        : (flag + textOf(cell)).padStart(before + middle) + (list + figure).padEnd(after);
      const isShaded = cell.fill === BLANK.fill && visited.has(index);
      return color ? paint(text, isShaded ? VISITED_FILL : cell.fill) : text;
    };
    return (`${area.row + row + 1} `.padStart(gutter) + line.map(drawCell).join("")).trimEnd();
  });
  return [panel.title, ruler, ...lines].filter(Boolean).join("\n");
}

export function toText({ title, caption, panels, legend }: Scene, color: boolean): string {
  const key = legend.flatMap(({ cell, glyph, meaning }) => {
    const symbol = glyph ? glyph.symbol : (cell?.symbol ?? cell?.label);
    return symbol ? [`${symbol.padStart(3)}  ${meaning}`] : [];
  });
  const blocks = [
    [title, ...caption].map(escapeControls).join("\n"),
    ...panels.map((panel) => drawPanel(panel, color)),
    key.join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
