// Replays each release's commands on its stored files. compatibility.test.ts tells of the records.
import { readFileSync, rmSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { createScratch, outcomeOf, RELEASES } from "./compatibility/run.mjs";
import { GRID } from "./support/packages";

/** Where a record differs from today in a way that the promise allows: its text, and today's. */
const ALLOWED_CHANGES = [
  // A sheet may gain columns at its end.
  [",first fault\r\n", ",first fault,small ok\r\n"],
  // A wrong result was corrected: a submission that was not judged had zero cases passed.
  ["park.txt,,,0,1,1\n", "park.txt,,,,,\n"],
];

/** The changelog's upgrade step for a grading that relied on the default seed. */
const upgrade = (command) => command.replace(/^grid grade (?!.*--seed)/, "$&--seed 1 ");

function asOfToday(outcome) {
  const stdout = ALLOWED_CHANGES.reduce(
    (text, [old, now]) => text?.replace(old, now),
    outcome.stdout,
  );
  return stdout === undefined ? outcome : { ...outcome, stdout };
}

describe.each(RELEASES)("from %s", (release) => {
  const path = new URL(`compatibility/${release}/record.json`, import.meta.url);
  const { commands } = JSON.parse(readFileSync(path, "utf8"));
  const scratch = createScratch(release, GRID);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  it.each(Object.entries(commands))("%s", (command, outcome) => {
    expect(outcomeOf(upgrade(command), scratch)).toMatchObject(asOfToday(outcome));
  });
});
