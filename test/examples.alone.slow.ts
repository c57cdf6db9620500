// Runs the shell examples, whose notation is in support/examples.ts.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { blocks } from "./support/examples";
import { GRID, ROOT } from "./support/packages";

const scratch = mkdtempSync(join(tmpdir(), "grid-examples-"));
symlinkSync(GRID, join(scratch, "grid"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it.each(blocks.filter((block) => block.language === "console"))("$place", ({ code }) => {
  const cwd = mkdtempSync(join(scratch, "block-"));
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  const env = {
    ...process.env,
    PATH: scratch + delimiter + process.env.PATH,
    TMPDIR: scratch,
  };
  expect(code).toMatch(/^\$ /);
  for (const entry of code.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = entry.split("\n");
    const { stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], {
      cwd,
      env,
      encoding: "utf8",
    });
    const pieces = shown
      .join("\n")
      .trimEnd()
      .split("...")
      .map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
    expect(stdout.trimEnd(), command).toMatch(new RegExp(`^${pieces.join("[^]*")}$`));
  }
});
