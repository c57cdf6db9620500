// Draws an area of cells, with its top left corner at the origin. A 500 x 500 grid must stay small,
// so each color and each ink is a single path, and a large grid has one text element a row.
import { escapeMarkup } from "../escape";
import { CELL, INKS } from "./glyphs";
import { type Area, BLANK, type Cell, longestLabel, type Mark } from "./scene";

export const TEXT_COLOR = "#1f2937";
export const MONOSPACE = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace"`;
/** A monospace character's width, as a share of the font size. */
export const CHARACTER_WIDTH = 0.6;
const MOST_SEPARATE_LABELS = 2500;

const round = (value: number): number => Math.round(value * 100) / 100;

/** Each run of one color is a stroke as thick as a cell. */
function drawFills(cells: Cell[][]): string {
  const pens = new Map<string, { path: string; row: number; col: number }>();
  cells.forEach((line, row) => {
    for (let col = 0, end = 0; col < line.length; col = end) {
      const { fill } = line[col];
      while (end < line.length && line[end].fill === fill) end++;
      if (fill === BLANK.fill) continue;
      const pen = pens.get(fill) ?? { path: "M0 .5", row: 0, col: 0 };
      const path = `${pen.path}m${col - pen.col} ${row - pen.row}h${end - col}`;
      pens.set(fill, { path, row, col: end });
    }
  });
  const paths = [...pens].map(([fill, { path }]) => `<path stroke="${fill}" d="${path}"/>`);
  return `<g transform="scale(${CELL})" fill="none" shape-rendering="crispEdges">${paths.join("")}</g>`;
}

function drawGridLines(rows: number, cols: number): string {
  let path = "";
  for (let row = 0; row <= rows; row++) path += `M0 ${row * CELL}h${cols * CELL}`;
  for (let col = 0; col <= cols; col++) path += `M${col * CELL} 0v${rows * CELL}`;
  return `<path stroke="#6b7280" stroke-opacity=".35" stroke-width=".6" d="${path}"/>`;
}

function drawLabels(cells: Cell[][]): string {
  const width = longestLabel(cells);
  const isLarge = cells.length * cells[0].length > MOST_SEPARATE_LABELS;
  const characters = width === 1 ? 1 : width + 1;
  const pitch = CELL / characters;
  const size = round(
    Math.min(
      13,
      (isLarge ? pitch : 16 / Math.min(width, 2 + width / 2)) / CHARACTER_WIDTH,
      22 / width / CHARACTER_WIDTH,
    ),
  );
  const advance = size * CHARACTER_WIDTH;
  const lines = cells.map((line, row) => {
    const y = round(row * CELL + CELL / 2 + size * 0.35);
    if (isLarge) {
      const text = line.map(({ label }) => label.padStart(width).padEnd(characters)).join("");
      const x = round((width === 1 ? CELL / 2 : pitch) - advance / 2);
      const length = round((text.length - 1) * pitch + advance);
      return `<text x="${x}" y="${y}" textLength="${length}" xml:space="preserve">${escapeMarkup(text)}</text>`;
    }
    const draw = ({ label }: Cell, col: number): string =>
      label && `<text x="${col * CELL + CELL / 2}" y="${y}">${escapeMarkup(label)}</text>`;
    return line.map(draw).join("");
  });
  const layout = isLarge ? "" : ` text-anchor="middle"`;
  return `<g ${MONOSPACE} font-size="${size}" fill="${TEXT_COLOR}"${layout}>${lines.join("")}</g>`;
}

/** Every ink gets a path, even an empty one, because a replay draws into them. */
function drawMarks(marks: readonly Mark[], area: Area): string {
  const paths = new Map(Object.keys(INKS).map((ink) => [ink, ""]));
  for (const { row, col, glyph } of marks) {
    const [x, y] = [(col - area.col) * CELL + glyph.x, (row - area.row) * CELL + glyph.y];
    // An arrow from a cell outside the area is kept if it reaches in.
    const reach = glyph.ink === "arrow" || glyph.ink === "wrap" ? 4 : 0;
    if (x < -reach || y < -reach || x >= area.cols * CELL + reach || y >= area.rows * CELL + reach)
      continue;
    paths.set(glyph.ink, `${paths.get(glyph.ink)}M${x} ${y}${glyph.path}`);
  }
  const draw = ([ink, paint]: string[]): string =>
    `<path data-ink="${ink}" ${paint} d="${paths.get(ink)}"/>`;
  return Object.entries(INKS).map(draw).join("");
}

export function drawCells(cells: Cell[][], marks: readonly Mark[], area: Area): string {
  const { rows, cols } = area;
  const paper = `<rect width="${cols * CELL}" height="${rows * CELL}" fill="${BLANK.fill}"/>`;
  return (
    paper +
    drawFills(cells) +
    drawGridLines(rows, cols) +
    drawLabels(cells) +
    drawMarks(marks, area)
  );
}
