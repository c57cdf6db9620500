import { setImmediate as turn } from "node:timers/promises";
import { expect, it } from "vitest";
import { seededRandom } from "../../../test/support/text";
import { Interrupted, runCases } from "../src/internal";

/** Cases that are their own verdicts, and end in a random order. */
function sessionOf(verdicts, random) {
  return {
    cases: verdicts.map((verdict, at) => ({ name: `${at}`, create: () => verdict })),
    judging: {
      async test(verdict, launch) {
        for (let runs = 1 + random(8); runs > 0; runs--) await launch(verdict);
        return verdict === "AC" ? undefined : { verdict };
      },
    },
    launch: () => turn({ seconds: 0 }),
    discountsWaiting: true,
  };
}

it.each([false, true])(
  "gives what one case after another would, with isExhaustive %s",
  async (isExhaustive) => {
    const random = seededRandom(1);
    for (let round = 0; round < 200; round++) {
      const verdicts = Array.from(
        { length: 12 },
        () => ["AC", "AC", "WA", "TLE", "ILE"][random(5)],
      );
      const letters = verdicts.map((verdict) => verdict[0]).join("");
      const expected = (isExhaustive ? /^.*?([TI]{3}|$)/ : /^A*.?/).exec(letters)[0];
      const { results, finding } = await runCases({
        ...sessionOf(verdicts, random),
        jobs: 1 + random(6),
        isExhaustive,
      });
      expect(results.map(({ verdict }) => verdict[0]).join("")).toBe(expected);
      expect(finding.name.operator).toBe(`${letters.search(/[^A]/)}`);
    }
  },
);

it("gives no verdict if it is interrupted", async () => {
  const launch = () => Promise.reject(new Interrupted());
  await expect(runCases({ ...sessionOf(["AC", "WA"], () => 0), launch, jobs: 2 })).rejects.toThrow(
    Interrupted,
  );
});
