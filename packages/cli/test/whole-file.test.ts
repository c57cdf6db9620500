import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeWholeFile } from "../src/io/whole-file";
import { folderWith, GRID, NODE } from "./support";

const read = (...path) => fs.readFileSync(join(...path), "utf8");

it.each([
  ["a file", () => {}, ["in", "old.html"]],
  [
    "a file with two names",
    (cwd) => fs.linkSync(join(cwd, "old.html"), join(cwd, "twin")),
    ["in", "old.html", "twin"],
  ],
])("leaves %s whole when render --out runs out of room", (_, prepare, names) => {
  const cwd = folderWith({ in: "AB\nCD\n", "old.html": "the old picture" });
  prepare(cwd);
  const script = 'ulimit -f 1; exec "$0" "$1" render coloring in --out old.html';
  const { status, stderr } = spawnSync("sh", ["-c", script, NODE, GRID], { cwd, encoding: "utf8" });
  expect([status, stderr]).toEqual([2, "grid: cannot write old.html: file too large\n"]);
  expect(read(cwd, "old.html")).toBe("the old picture");
  expect(fs.readdirSync(cwd).sort()).toEqual(names);
});

it("keeps the mode, and links of either kind", () => {
  const folder = folderWith({ "deep/file": "old and long", first: "old and long" });
  fs.chmodSync(join(folder, "deep/file"), 0o666);
  fs.symlinkSync("deep/file", join(folder, "link"));
  fs.symlinkSync("deep/missing", join(folder, "dangling"));
  fs.linkSync(join(folder, "first"), join(folder, "second"));
  for (const name of ["link", "dangling", "second"]) writeWholeFile(join(folder, name), name);
  expect(["deep/file", "deep/missing", "first"].map((name) => read(folder, name))).toEqual([
    "link",
    "dangling",
    "second",
  ]);
  expect(fs.statSync(join(folder, "deep/file")).mode & 0o777).toBe(0o666);
});

it("writes to a pipe, and does not replace it", () => {
  const pipe = join(folderWith(), "pipe");
  spawnSync("mkfifo", [pipe]);
  const fd = fs.openSync(pipe, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  writeWholeFile(pipe, "through");
  expect([fs.readFileSync(fd, "utf8"), fs.statSync(pipe).isFIFO()]).toEqual(["through", true]);
  fs.closeSync(fd);
});

it.skipIf(process.getuid?.() === 0)("obeys the file's permissions, not its folder's", () => {
  const folder = folderWith({ locked: "old", open: "old" });
  fs.chmodSync(join(folder, "locked"), 0o444);
  expect(() => writeWholeFile(join(folder, "locked"), "new")).toThrow("EACCES");
  fs.chmodSync(folder, 0o555);
  writeWholeFile(join(folder, "open"), "new");
  fs.chmodSync(folder, 0o755);
  expect([read(folder, "locked"), read(folder, "open")]).toEqual(["old", "new"]);
});
