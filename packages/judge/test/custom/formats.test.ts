import { it } from "vitest";
import { expectSoundCases, FORMATS } from "./formats";
import { stopTheClock } from "./support";

stopTheClock();

it.each(FORMATS)("makes sound cases for %s", (_, shape, check) =>
  expectSoundCases(shape, check, { cases: 30 }),
);
