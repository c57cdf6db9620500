import type { Picture } from "@grid/grid-io";

/** A picture's grids, each as an SVG, and what their symbols mean. */
export interface Figure {
  readonly panels: readonly { readonly title: string; readonly svg: string }[];
  readonly legend: Picture["legend"];
}

/** An example's own process runs this as text, so it can use nothing outside it. */
export function toFigure({ panels, legend }: Picture): Figure {
  return { panels: panels.map((panel) => ({ title: panel.title, svg: panel.toSvg() })), legend };
}

/** The side of a cell in a picture's own units, and at most in pixels. */
const [UNITS, PIXELS] = [24, 48];
/** In pixels. Two grids of this width fit side by side, and one fits a phone. */
const WIDEST = 312;

/** `word` turns a title or a meaning into HTML. */
export function renderFigure({ panels, legend }: Figure, word: (text: string) => string): string {
  const figures = panels.map(({ title, svg }) => {
    const width = Math.min(WIDEST, (Number(/viewBox="0 0 (\d+)/.exec(svg)?.[1]) / UNITS) * PIXELS);
    const grid = `<div style="width:${width}px" aria-hidden="true">${svg}</div>`;
    return `<figure><figcaption>${word(title)}</figcaption>${grid}</figure>`;
  });
  const entries = legend.map(({ svg, meaning }) => `<li>${svg}${word(meaning)}</li>`);
  return `<div class="drawn" v-pre>${figures.join("")}<ul>${entries.join("")}</ul></div>`;
}
