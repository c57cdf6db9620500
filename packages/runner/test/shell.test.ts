import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { commandLine } from "../src/shell";

it.each(["a\nb", "-\t%s\\'", "end\n\n", "\x1b[2J한", "it's $(a)", ""])(
  "quotes %j for a shell",
  (word) => {
    const line = commandLine(["printf", "%s", word]);
    expect(line.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    expect(spawnSync("sh", ["-c", line], { encoding: "utf8" }).stdout).toBe(word);
  },
);
