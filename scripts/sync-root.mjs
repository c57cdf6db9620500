// Rewrites the parts of the root package.json that follow from the packages.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectedRootManifest, ROOT } from "./workspace.mjs";

writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(expectedRootManifest(), null, 2)}\n`);
