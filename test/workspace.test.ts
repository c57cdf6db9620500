import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { expectedRootManifest, ROOT } from "../scripts/workspace.mjs";

// To mend a failure, run `node scripts/sync-root.mjs`, then `npx pnpm install`.
it("gives the root package the packages' version, exports and dependencies", () => {
  expect(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"))).toEqual(
    expectedRootManifest(),
  );
});
