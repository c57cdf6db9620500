import { escapeMarkup } from "@grid/grid-io/internal/text";
import { packScene } from "./pack";
import { REPLAY_SCRIPT, REPLAY_STYLE } from "./replay-bundle";
import type { Scene } from "./scene";

export function toHtml(scene: Scene): string {
  const title = escapeMarkup(scene.title);
  // No text can close the script element that holds this.
  const json = JSON.stringify(packScene(scene)).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${REPLAY_STYLE}</style>
<h1>${title}</h1>
<noscript>${scene.caption.map((line) => `<p>${escapeMarkup(line)}</p>`).join("")}<p>The replay needs JavaScript.</p></noscript>
<main></main>
<script id="picture" type="application/json">${json}</script>
<script>${REPLAY_SCRIPT}</script>
</html>
`;
}
