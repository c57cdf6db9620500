// Draws the part of a panel that is in view. The cells are drawn again only when that part
// changes, so a step costs no more than its marks.
import { CELL, type Glyph, LINE_INK } from "../glyphs";
import { type Area, cellsIn, marksOf, type Panel } from "../scene";
import { drawFills, drawGridLines, drawLabels, drawMarks } from "../svg-cells";
import { div } from "./dom";

/** In smaller cells, labels and grid lines would be only noise. */
const SMALLEST_DETAILED = 10;

/** What can still be made out in such cells: lines, and glyphs that fill a cell. */
const isBold = ({ ink, flag }: Glyph): boolean => ink.name === LINE_INK.name || flag !== undefined;

/** Hides the cells that later steps reveal. */
function drawCover({ steps = [] }: Panel, taken: number, area: Area): string {
  let path = "";
  for (let step = taken; step < steps.length; step++) {
    const { position, reveals = 0 } = steps[step];
    const row = position.row - area.row;
    const left = Math.max(0, position.col - area.col);
    const right = Math.min(area.cols, position.col + reveals - area.col);
    if (row >= 0 && row < area.rows && left < right) path += `M${left} ${row + 0.5}H${right}`;
  }
  const paint = `stroke="#e5e7eb" shape-rendering="crispEdges"`;
  return path && `<path data-ink="cover" transform="scale(${CELL})" ${paint} d="${path}"/>`;
}

export class Sheet {
  readonly root = div("sheet");
  private readonly layers = ["ground", "under", "labels", "over"].map((name) =>
    this.root.appendChild(div(name)),
  );
  private drawn?: { panel: Panel; place: string; taken: number };

  /** Shows an area as it is after `taken` steps, with cells of `pixels` a side. */
  draw(panel: Panel, area: Area, pixels: number, taken: number): void {
    const place = JSON.stringify([area, pixels]);
    const hasCells = this.drawn?.panel === panel && this.drawn.place === place;
    if (hasCells && this.drawn?.taken === taken) return;
    this.drawn = { panel, place, taken };

    const [ground, under, labels, over] = this.layers;
    const box = `0 0 ${area.cols * CELL} ${area.rows * CELL}`;
    // The SVG writers escape every label.
    const fill = (layer: HTMLElement, body: string): void => {
      layer.innerHTML = body && `<svg viewBox="${box}" aria-hidden="true">${body}</svg>`;
    };
    const isDetailed = pixels >= SMALLEST_DETAILED;
    if (!hasCells) {
      const cells = cellsIn(panel, area);
      fill(ground, drawFills(cells) + (isDetailed ? drawGridLines(area) : ""));
      fill(labels, isDetailed ? drawLabels(cells, panel.labelLength, true) : "");
      this.root.classList.toggle("distant", !isDetailed);
      Object.assign(this.root.style, {
        top: `${area.row * pixels}px`,
        left: `${area.col * pixels}px`,
        width: `${area.cols * pixels}px`,
        height: `${area.rows * pixels}px`,
      });
    }
    const all = marksOf(panel, taken);
    const marks = drawMarks(isDetailed ? all : all.filter(({ glyph }) => isBold(glyph)), area);
    fill(under, marks.under);
    fill(over, drawCover(panel, taken, area) + marks.over);
  }
}
