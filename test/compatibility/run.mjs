// How a release's commands are run, both when they are recorded and when they are replayed.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

/** JSON fields that hold wording, a measurement or a temporary path. Only their types are kept. */
const FREE_FIELDS = [
  ...["message", "notes", "reason"],
  ...["slowest", "peakMegabytes"],
  ...["folder", "files", "rerun", "debug"],
];

function typesOf(value) {
  if (Array.isArray(value)) return "array";
  // Memory is null where it was not measured.
  if (value === null || typeof value !== "object") return typeof (value ?? 0);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, typesOf(field)]));
}

/** A scratch copy of a release's stored files, with `grid` as the given command. */
export function createScratch(release, grid) {
  const scratch = mkdtempSync(join(tmpdir(), "grid-compatibility-"));
  cpSync(join(import.meta.dirname, release, "files"), scratch, { recursive: true });
  symlinkSync(grid, join(scratch, "grid"));
  return scratch;
}

/**
 * The part of a command's outcome that is promised. Reports and pictures are free to change. A
 * command that ends in `# exact` has cut its own output down to what is promised.
 */
export function outcomeOf(command, scratch) {
  const PATH = scratch + delimiter + process.env.PATH;
  const { status, stdout } = spawnSync("sh", ["-c", command], {
    cwd: scratch,
    env: { ...process.env, PATH, TMPDIR: scratch, NODE_EXTRA_CA_CERTS: undefined },
    encoding: "utf8",
  });
  if (command.endsWith("# exact")) return { status, stdout };
  if (command.includes("--json")) {
    const json = JSON.parse(stdout, (key, value) =>
      FREE_FIELDS.includes(key) ? typesOf(value) : value,
    );
    return { status, json };
  }
  if (command.includes("grid judge")) return { status, verdict: stdout.match(/^[A-Z]+/)?.[0] };
  return /grid (solve|generate)/.test(command) ? { status, stdout } : { status };
}
