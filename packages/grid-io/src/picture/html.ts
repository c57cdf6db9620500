import { escapeMarkup } from "../escape";
import { CELL } from "./glyphs";
import { PLAYER_SCRIPT, PLAYER_STYLE } from "./player";
import { areaOf, type Panel, type Scene } from "./scene";
import { drawFigure, drawIcon, wrapInSvg } from "./svg";

const REPLAY_LAYERS =
  `<path data-ink="cover" fill="#e5e7eb" stroke="#d1d5db" stroke-width=".6" d=""/>` +
  `<path data-ink="cursor" fill="none" stroke="#111" stroke-width="2" stroke-dasharray="4 2" d=""/>`;

/** Stores each different step once, relative to its cell, so that a long walk stays small. */
function encodeSteps(panels: readonly Panel[]): { total: number; json: string } {
  const kinds = new Map<string, number>();
  const numbers: number[] = [];
  panels.forEach(({ steps = [] }, panel) => {
    for (const { position, note, marks, reveals = 0 } of steps) {
      const strokes = marks.map(({ row, col, glyph }) => [
        glyph.ink,
        (col - position.col) * CELL + glyph.x,
        (row - position.row) * CELL + glyph.y,
        glyph.path,
      ]);
      const kind = JSON.stringify([note, strokes, reveals]);
      if (!kinds.has(kind)) kinds.set(kind, kinds.size);
      numbers.push(panel, position.row, position.col, kinds.get(kind) as number);
    }
  });
  const corners = JSON.stringify(panels.map(areaOf));
  const json = `{"cell":${CELL},"corners":${corners},"kinds":[${[...kinds.keys()]}],"steps":[${numbers}]}`;
  // No text can close the script element that holds this.
  return { total: numbers.length / 4, json: json.replaceAll("<", "\\u003c") };
}

export function toHtml({ title, caption, panels, legend }: Scene): string {
  const { total, json } = encodeSteps(panels);
  const figures = panels.map((panel) => {
    const figure = drawFigure(panel, panel.marks ?? [], REPLAY_LAYERS);
    return `<figure>${wrapInSvg(figure, panel.title)}</figure>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>${PLAYER_STYLE}</style>
<h1>${escapeMarkup(title)}</h1>
${caption.map((line) => `<p>${escapeMarkup(line)}</p>`).join("\n")}
<ul>${legend.map((entry) => `<li>${drawIcon(entry)}${escapeMarkup(entry.meaning)}</li>`).join("")}</ul>
<noscript><p>The replay needs JavaScript.</p></noscript>
<nav aria-label="Replay">
<button data-key="Home">First</button>
<button data-key="ArrowLeft">Back</button>
<button id="play">Play</button>
<button data-key="ArrowRight">Forward</button>
<button data-key="End">Last</button>
<input id="slider" type="range" max="${total}" value="0" aria-label="Step">
<label><input id="fit" type="checkbox"> Fit to window</label>
</nav>
<p id="note" role="status"></p>
<main>${figures.join("\n")}</main>
<script id="data" type="application/json">${json}</script>
<script>${PLAYER_SCRIPT}</script>
</html>
`;
}
