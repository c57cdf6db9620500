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

  it("is given up on after a few large cases, and small ones take their place", async () => {
    const cwd = workplace({
      "mine.sh": "echo 0",
      "right.sh": "read n; [ $n -le 3 ] || { echo $n >> log; sleep 60; }; echo 0",
    });
    const running = stress(
      cwd,
      "--time-limit 0.2 --cases 60 --json ./mine.sh",
      "n; n x n chars .#",
    );
    const { verdict, passed, total, checked, notes } = await reportOf(running);
    expect([verdict, passed, checked]).toEqual(["AC", total, 60]);
    expect(notes.join()).toContain(
      `too slow for ${total - 60} cases, even with 3 times the time limit. Answers were checked as far as 3 x 3`,
    );
    expect(linesIn(cwd, "log").length).toBeLessThanOrEqual(6);
  });
});
