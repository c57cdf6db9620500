import { describe, expect, it } from "vitest";
import { linesIn, reportOf, RIGHT, SMALLEST, stress, workplace } from "./stress-support";

describe("a slow reference", () => {
  it("has three times the limit", async () => {
    const cwd = workplace({ "right.sh": `sleep 1.5; ${RIGHT}`, "a.in": SMALLEST });
    const report = await reportOf(
      stress(cwd, "--time-limit 1 --tests a.in --shrink-time 0 --json ./right.sh"),
    );
    // As the solution it is too slow, which could not be said unless it had finished as the reference.
    expect(report).toMatchObject({ verdict: "TLE", failure: { expected: "1\n" } });
  });

  it("has its cases skipped, is given up on after a few, and the notes say where", async () => {
    const cwd = workplace({
      "mine.sh": "echo 0",
      "right.sh": "read n; [ $n -le 3 ] || { echo $n >> log; sleep 60; }; echo 0",
    });
    const running = stress(
      cwd,
      "--time-limit 0.2 --cases 60 --json ./mine.sh",
      "n; n x n chars .#",
    );
    const { verdict, passed, total, notes } = await reportOf(running);
    expect([verdict, passed]).toEqual(["AC", total]);
    expect(notes.join()).toContain(
      `${60 - total} cases could not be run. The search reached 3 x 3`,
    );
    expect(linesIn(cwd, "log").length).toBeLessThanOrEqual(6);
  });
});
