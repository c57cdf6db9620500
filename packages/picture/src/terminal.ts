import { isInside } from "@grid/grid-io/internal/geometry";
import { escapeControls } from "@grid/grid-io/internal/text";
import { type Area, areaOf, type Cell, cellsIn, marksOf, type Panel, type Scene } from "./scene";

/** Paints with the nearest of the 216 colors that every 256-color terminal has. */
function paint(text: string, fill: string): string {
  const levelAt = (at: number): number =>
    Math.max(0, Math.round((parseInt(fill.slice(at, at + 2), 16) - 55) / 40));
  const [red, green, blue] = [levelAt(1), levelAt(3), levelAt(5)];
  const foreground = red + green + blue < 5 ? 250 : 16;
  return `\x1b[38;5;${foreground};48;5;${16 + 36 * red + 6 * green + blue}m${text}\x1b[0m`;
}

/** Past this width, a panel's aside goes under its grid. */
const WIDEST_LINE = 100;
const GAP = "    ";

/** Numbers the columns. Where a cell is one character wide, a number's digits stand in a stack. */
function drawRuler({ col, cols }: Area, width: number, after: number): string[] {
  const numbers = Array.from({ length: cols }, (_, at) => `${col + at + 1}`);
  const digits = `${col + cols}`.length;
  if (width === 1) {
    return Array.from({ length: digits }, (_, place) =>
      numbers.map((number) => number.padStart(digits)[place]).join(""),
    );
  }
  let ruler = "";
  numbers.forEach((number, at) => {
    const end = (at + 1) * width - after;
    if (digits < width || Number(number) % 5 === 0) ruler += number.padStart(end - ruler.length);
  });
  return [ruler];
}

function drawPanel(panel: Panel, color: boolean): string {
  const area = areaOf(panel);
  const cells = cellsIn(panel, area);
  const affixes = new Map<number, { flag: string; suffix: string }>();
  for (const { row, col, glyph } of marksOf(panel)) {
    const position = { row: row - area.row, col: col - area.col };
    if (!isInside(position, area)) continue;
    const index = position.row * area.cols + position.col;
    const { flag = "", suffix = "" } = affixes.get(index) ?? {};
    affixes.set(index, { flag: flag + (glyph.flag ?? ""), suffix: suffix + (glyph.suffix ?? "") });
  }

  const textOf = (cell: Cell): string => cell.symbol ?? cell.label;
  let [before, middle, after] = [panel.isPacked ? 0 : 1, 1, 0];
  for (const line of cells) for (const cell of line) middle = Math.max(middle, textOf(cell).length);
  for (const { flag, suffix } of affixes.values()) {
    before = Math.max(before, flag.length);
    after = Math.max(after, suffix.length);
  }
  const width = before + middle + after;

  const gutter = `${area.row + area.rows}`.length + 1;
  const gridWidth = gutter + area.cols * width;
  const ruler = drawRuler(area, width, after).map((line) =>
    (" ".repeat(gutter) + line).padEnd(gridWidth),
  );
  const rows = cells.map((line, row) => {
    const drawCell = (cell: Cell, col: number): string => {
      const { flag = "", suffix = "" } = affixes.get(row * area.cols + col) ?? {};
      const text = cell.isSolid
        ? textOf(cell).repeat(width)
        : (flag + textOf(cell)).padStart(before + middle) + suffix.padEnd(after);
      return color ? paint(text, cell.fill) : text;
    };
    return `${area.row + row + 1} `.padStart(gutter) + line.map(drawCell).join("");
  });

  const lines = [...ruler.filter((line) => line.trim()), ...rows];
  const aside = (panel.aside ?? []).map(escapeControls);
  if (aside.some((line) => gridWidth + GAP.length + line.length > WIDEST_LINE)) {
    lines.push("", ...aside);
  } else {
    aside.forEach((line, at) => (lines[at] = (lines[at] ?? " ".repeat(gridWidth)) + GAP + line));
  }
  return [panel.title, ...lines].map((line) => line.trimEnd()).join("\n");
}

export function toText(scene: Scene, color: boolean): string {
  const { panels, legend } = scene.plain?.() ?? scene;
  const key = legend.flatMap(({ cell, glyph, meaning }) => {
    const symbol = glyph ? [glyph.flag, glyph.suffix].join("") : (cell?.symbol ?? cell?.label);
    return symbol ? [`${symbol.padStart(3)}  ${meaning}`] : [];
  });
  const blocks = [
    [scene.title, ...scene.caption].map(escapeControls).join("\n"),
    ...panels.map((panel) => drawPanel(panel, color)),
    key.join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
