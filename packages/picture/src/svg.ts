import { escapeControls, escapeMarkup } from "@grid/grid-io/internal/text";
import { CELL } from "./glyphs";
import { type Area, areaOf, BLANK, type LegendEntry, type Panel, type Scene } from "./scene";
import { CHARACTER_WIDTH, drawCells, MONOSPACE, TEXT_COLOR } from "./svg-cells";

const SVG = `svg xmlns="http://www.w3.org/2000/svg"`;
// In pixels.
const MARGIN = 16;
const AXIS = 30;
const LINE = 20;
const FONT = 13;
const ICON = 26;
const NARROWEST = 620;

/** The most pixels for a row of figures or words, and for a grid whose labels allow it. */
interface Room {
  readonly row: number;
  readonly grid: number;
}
const DESKTOP: Room = { row: 1200, grid: 520 };

/** The cells alone: the view box is exactly the area, so a page can tell which cell was clicked. */
export function drawBarePanel(panel: Panel, area: Area): string {
  const body = drawCells(panel, area);
  return `<${SVG} viewBox="0 0 ${area.cols * CELL} ${area.rows * CELL}" overflow="visible">${body}</svg>`;
}

export function drawIcon({ cell = BLANK, glyph }: LegendEntry, place = ""): string {
  const area = { row: 0, col: 0, rows: 1, cols: 1 };
  const marks = glyph ? [{ ...area, glyph }] : [];
  const labelLength = Math.max(1, cell.label.length);
  const body = drawCells({ ...area, title: "", cellAt: () => cell, labelLength, marks }, area);
  return `<${SVG}${place} width="${ICON}" height="${ICON}" viewBox="-1 -1 26 26" overflow="visible">${body}</svg>`;
}

interface Figure {
  readonly width: number;
  readonly height: number;
  readonly body: string;
}

function drawAxes({ row, col, rows, cols }: Area, pixels: number): string {
  const every = pixels >= 24 ? 1 : 5;
  let numbers = "";
  for (let at = 0; at < Math.max(rows, cols); at++) {
    const middle = (at + 0.5) * pixels;
    if (at < cols && (col + at + 1) % every === 0) {
      numbers += `<text x="${AXIS + middle}" y="${AXIS + 6}" text-anchor="middle">${col + at + 1}</text>`;
    }
    if (at < rows && (row + at + 1) % every === 0) {
      numbers += `<text x="${AXIS - 9}" y="${AXIS + 19 + middle}" text-anchor="end">${row + at + 1}</text>`;
    }
  }
  return `<g font-size="10" fill="#4b5563">${numbers}</g>`;
}

/** A panel with its title and axes, at a size where its labels can be read. */
function drawFigure(panel: Panel, side: number): Figure {
  const area = areaOf(panel);
  const smallest = Math.max(panel.marks || panel.steps ? 18 : 14, 8 * (panel.labelLength ?? 1) + 6);
  const pixels = Math.max(
    smallest,
    Math.min(48, Math.floor(side / Math.max(area.rows, area.cols))),
  );
  const transform = `translate(${AXIS} ${AXIS + 16}) scale(${pixels / CELL})`;
  const body =
    `<text y="16" font-weight="bold">${escapeMarkup(panel.title)}</text>${drawAxes(area, pixels)}` +
    `<g transform="${transform}">${drawCells(panel, area)}</g>`;
  const width = Math.max(
    AXIS + area.cols * pixels,
    Math.ceil(panel.title.length * FONT * CHARACTER_WIDTH),
  );
  return { width: width + MARGIN, height: AXIS + 16 + area.rows * pixels + MARGIN, body };
}

function wrapInSvg({ width, height, body }: Figure, title: string): string {
  return (
    `<${SVG} width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ` +
    `${MONOSPACE} font-size="${FONT}" fill="${TEXT_COLOR}"><title>${escapeMarkup(title)}</title>` +
    `<rect width="${width}" height="${height}" fill="#fff"/>${body}</svg>`
  );
}

/** Places figures left to right, and starts a new row where the next one would not fit. */
function flow(figures: readonly Figure[], widest: number): Figure {
  let [x, y, width, height, body] = [0, 0, 0, 0, ""];
  for (const figure of figures) {
    if (x > 0 && x + figure.width > widest) [x, y] = [0, height];
    body += `<g transform="translate(${x} ${y})">${figure.body}</g>`;
    x += figure.width;
    width = Math.max(width, x);
    height = Math.max(height, y + figure.height);
  }
  return { width, height, body };
}

function drawParagraph(text: string, width: number, style = ""): Figure {
  const characters = Math.floor(width / (FONT * CHARACTER_WIDTH));
  const pattern = new RegExp(`.{1,${characters}}(?: |$)|.{${characters}}`, "gu");
  const lines = escapeControls(text).match(pattern) ?? [];
  const draw = (line: string, at: number): string =>
    `<text y="${(at + 0.7) * LINE}"${style}>${escapeMarkup(line.trimEnd())}</text>`;
  return { width, height: lines.length * LINE, body: lines.map(draw).join("") };
}

function drawLegendEntry(entry: LegendEntry): Figure {
  const text = `<text x="${ICON + 10}" y="${ICON}">${escapeMarkup(entry.meaning)}</text>`;
  const width = ICON + 32 + Math.ceil(entry.meaning.length * FONT * CHARACTER_WIDTH);
  return { width, height: ICON + 12, body: drawIcon(entry, ` y="8"`) + text };
}

export function toSvg({ title, caption, panels, legend }: Scene, room = DESKTOP): string {
  const figures = flow(
    panels.map((panel) => drawFigure(panel, room.grid)),
    room.row,
  );
  const textWidth = Math.min(room.row, Math.max(NARROWEST, figures.width));
  // The words come first, because a large grid would push them far out of sight.
  const parts = [
    drawParagraph(title, textWidth, ` font-weight="bold"`),
    ...caption.map((line) => drawParagraph(line, textWidth)),
    flow(legend.map(drawLegendEntry), textWidth),
    { width: 1, height: MARGIN / 2, body: "" },
    figures,
  ];
  const { width, height, body } = flow(parts, 0);
  const page = `<g transform="translate(${MARGIN} ${MARGIN})">${body}</g>`;
  return `${wrapInSvg({ width: width + 2 * MARGIN, height: height + MARGIN, body: page }, title)}\n`;
}
