import { escapeMarkup } from "@grid/grid-io/internal/text";
import { packScene } from "./pack";
import { type Passage, writePassage } from "./passage";
import { REPLAY_SCRIPT, REPLAY_STYLE } from "./replay-bundle";
import type { Scene } from "./scene";

export interface Page {
  readonly title: string;
  /** Sentences that follow the title. */
  readonly opening?: readonly string[];
  readonly scene?: Scene;
  readonly passages?: readonly Passage[];
  /** Sentences that end the page. */
  readonly closing?: readonly string[];
}

const writeParagraphs = (lines: readonly string[]): string =>
  lines.map((line) => `<p>${escapeMarkup(line)}</p>`).join("");

function writeScene(scene: Scene): string {
  // No text can close the script element that holds this.
  const json = JSON.stringify(packScene(scene)).replaceAll("<", "\\u003c");
  return `<noscript>${writeParagraphs([...scene.caption, "The picture needs JavaScript."])}</noscript>
<div id="viewer"></div>
<script id="picture" type="application/json">${json}</script>`;
}

/** One file, which needs no other. */
export function toHtml({ title, opening = [], scene, passages = [], closing = [] }: Page): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>${REPLAY_STYLE}</style>
<header><h1>${escapeMarkup(title)}</h1>${writeParagraphs(opening)}</header>
<main>
${scene ? writeScene(scene) : ""}
<div class="passages">${passages.map(writePassage).join("\n")}</div>
</main>
<footer>${writeParagraphs(closing)}</footer>
<script>${REPLAY_SCRIPT}</script>
</html>
`;
}
