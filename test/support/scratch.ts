import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the whole run one temporary folder, which goes away with it. */
export default function setup() {
  const scratch = mkdtempSync(join(tmpdir(), "grid-test-"));
  process.env.TMPDIR = scratch;
  process.env.XDG_CACHE_HOME = join(scratch, "cache");
  return () => rmSync(scratch, { recursive: true, force: true });
}
