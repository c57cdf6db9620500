// Holds the programs of grid new to the default limits. Needs g++, python3 and a JDK.
import { readdirSync, readFileSync } from "node:fs";
import { VARIANTS as ALL_VARIANTS } from "@grid/judge/internal";
import { cutSolved, cutStarter, SOLUTION_EXTENSIONS } from "@grid/judge/internal/contest";
import { describe, expect, it } from "vitest";
import { folderWith, GRID, grid, NODE, solved } from "./support";

const VARIANTS = Object.fromEntries(
  ALL_VARIANTS.map(({ name, problem, options }) => [
    name,
    [problem.name, ...Object.entries(options).map(([key, value]) => `--${key} ${value}`)].join(" "),
  ]),
);
/** The limits that the manual states, where the problem's own is too short for a language. */
const LONGER_LIMITS = { "coloring-3": " --time-limit python=5" };
/** The site's tests judge these from the usual starts in a maze, each of which costs a process. */
const JUDGED_ON_SITE = ["py", "js"];

describe.each(Object.entries(VARIANTS))("%s", (variant, args) => {
  const fewStarts = variant === "maze" ? " --starts 2" : "";

  async function verdictOf(extension, cut) {
    const name = `solution.${extension}`;
    const cwd = folderWith({ [name]: cut(readFileSync(solved(variant, extension), "utf8")) });
    const starts = JUDGED_ON_SITE.includes(extension) ? fewStarts : "";
    const { stdout } = await grid(
      `judge ${args} ${name} --shrink-time 0${starts}${LONGER_LIMITS[variant] ?? ""}`,
      { cwd },
    );
    expect(readdirSync(cwd)).toEqual([name]);
    return stdout;
  }

  it.each(SOLUTION_EXTENSIONS)(
    "gives the .%s starter WA, and the solution AC on the full suite",
    async (extension) => {
      expect(await verdictOf(extension, cutStarter)).toMatch(/^WA/);
      expect(await verdictOf(extension, cutSolved)).toMatch(/^AC/);
    },
  );

  it("gives grid solve AC on the full suite", async () => {
    const flags = `judge ${args}${fewStarts} --jobs 2`.split(" ");
    const { stdout } = await grid([...flags, "--", NODE, GRID, "solve", ...args.split(" ")]);
    expect(stdout).toMatch(/^AC/);
  });
});
