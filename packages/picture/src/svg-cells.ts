// Draws an area of cells, with its top left corner at the origin. A 500 x 500 grid must stay small,
// so each color and each ink is a single path, and a large grid has one text element a row.
import { escapeMarkup } from "@grid/grid-io/internal/text";
import { CELL, type Ink } from "./glyphs";
import {
  type Area,
  BLANK,
  type Cell,
  cellsIn,
  isInArea,
  type Mark,
  marksOf,
  type Panel,
} from "./scene";

export const TEXT_COLOR = "#1f2937";
export const MONOSPACE = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace"`;
/** A monospace character's width, as a share of the font size. */
export const CHARACTER_WIDTH = 0.6;
const MOST_SEPARATE_LABELS = 2500;

const round = (value: number): number => Math.round(value * 100) / 100;

/** Each run of one color is a stroke as thick as a cell. */
export function drawFills(cells: Cell[][]): string {
  const paper = `<rect width="${cells[0].length}" height="${cells.length}" fill="${BLANK.fill}"/>`;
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
  return `<g transform="scale(${CELL})" fill="none" shape-rendering="crispEdges">${paper}${paths.join("")}</g>`;
}

export function drawGridLines({ rows, cols }: Area): string {
  let path = "";
  for (let row = 0; row <= rows; row++) path += `M0 ${row * CELL}h${cols * CELL}`;
  for (let col = 0; col <= cols; col++) path += `M${col * CELL} 0v${rows * CELL}`;
  return `<path stroke="#6b7280" stroke-opacity=".35" stroke-width=".6" d="${path}"/>`;
}

/** `width` is the longest label's length. Only a browser can be relied on to place each letter. */
export function drawLabels(cells: Cell[][], width = 1, isForBrowser = false): string {
  const isLarge = cells.length * cells[0].length > MOST_SEPARATE_LABELS;
  const characters = width === 1 ? 1 : width + 1;
  const pitch = CELL / characters;
  const size = round(
    Math.min(
      13,
      (isLarge ? pitch : 16 / Math.min(width, 2 + width / 2)) / CHARACTER_WIDTH,
      19 / width / CHARACTER_WIDTH,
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
    if (width === 1 && isForBrowser) {
      // One element is laid out far faster than one for each letter.
      const places = line.flatMap(({ label }, col) => (label.trim() ? [(col + 0.5) * CELL] : []));
      const text = escapeMarkup(line.map(({ label }) => label.trim()).join(""));
      return text && `<text x="${places.join(" ")}" y="${y}">${text}</text>`;
    }
    const draw = ({ label }: Cell, col: number): string =>
      label && `<text x="${col * CELL + CELL / 2}" y="${y}">${escapeMarkup(label)}</text>`;
    return line.map(draw).join("");
  });
  const layout = isLarge ? "" : ` text-anchor="middle"`;
  return `<g ${MONOSPACE} font-size="${size}" fill="${TEXT_COLOR}"${layout}>${lines.join("")}</g>`;
}

/** A white edge keeps each apart from the glyph under it. */
function drawTags(marks: readonly Mark[], area: Area): string {
  const tags = marks.map((mark) => {
    if (!mark.glyph.tag || !isInArea(mark, area)) return "";
    const { text, x, y, anchor, color } = mark.glyph.tag;
    const place = `x="${(mark.col - area.col) * CELL + x}" y="${(mark.row - area.row) * CELL + y}"`;
    return `<text ${place} text-anchor="${anchor}" fill="${color}">${escapeMarkup(text)}</text>`;
  });
  const paint = `stroke="#fff" stroke-width="2" stroke-linejoin="round" paint-order="stroke"`;
  const font = `font-family="sans-serif" font-size="7" font-weight="bold"`;
  return tags.some(Boolean) ? `<g data-ink="tags" ${font} ${paint}>${tags.join("")}</g>` : "";
}

/** Gives the marks that go under the labels, and those that go over them. */
export function drawMarks(marks: readonly Mark[], area: Area): { under: string; over: string } {
  const pens = new Map<string, { ink: Ink; path: string; isDown: boolean }>();
  for (const mark of marks) {
    const { ink, x, y, path, joins } = mark.glyph;
    const [row, col] = [mark.row - area.row, mark.col - area.col];
    let pen = pens.get(ink.name);
    if (!pen) pens.set(ink.name, (pen = { ink, path: "", isDown: false }));
    const isShown = isInArea(mark, area);
    if (isShown)
      pen.path += `${joins && pen.isDown ? "L" : "M"}${col * CELL + x} ${row * CELL + y}${path}`;
    pen.isDown = isShown;
  }
  const layers = { under: "", over: "" };
  for (const { ink, path } of [...pens.values()].sort((a, b) => a.ink.level - b.ink.level)) {
    const layer = ink.level < 0 ? "under" : "over";
    if (path) layers[layer] += `<path data-ink="${ink.name}" ${ink.paint} d="${path}"/>`;
  }
  return { ...layers, over: layers.over + drawTags(marks, area) };
}

export function drawCells(panel: Panel, area: Area): string {
  const cells = cellsIn(panel, area);
  const { under, over } = drawMarks(marksOf(panel), area);
  const labels = drawLabels(cells, panel.labelLength);
  return drawFills(cells) + drawGridLines(area) + under + labels + over;
}
