// A link may hold a maze as edits to our stones. If `placeStones` ever lays others, the maze's
// `draft` must keep today's method, or those links would open as another maze.
import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { encodeLink } from "../playground/link";
import { MAZE } from "../playground/maze-state";
import { stateFromLink } from "../playground/state-link";

it("opens links that hold edits to our stones as they were shared", async () => {
  const digests = {};
  for (const family of MAZE.families) {
    const recipe = { family, size: 100, seed: 1 };
    const link = await encodeLink({ view: MAZE.initial.view, recipe, edits: [], draftEdits: [] });
    const { input } = await stateFromLink(MAZE, link);
    digests[family] = createHash("sha256").update(input).digest("hex").slice(0, 12);
  }
  expect(digests).toMatchInlineSnapshot(`
    {
      "braided": "265928a99e6d",
      "corners": "d18143c52ce1",
      "corridor": "8dc23805e9fc",
      "open": "678c300cb95d",
      "perfect": "fa0c98c6e4bf",
      "pillars": "21e0257515c8",
      "rooms": "bf97b27f24f7",
      "rubble": "8145a39a8b89",
      "staircase": "6a0d130999f8",
    }
  `);
});
