// Usage: making-probe SHAPE CASES
// Prints how long the judge takes to come up with each case of a shape, and this process's peak memory.
import { judge } from "@grid/judge";
import { peakBytes } from "./measure";

export interface Making {
  readonly milliseconds: number[];
  readonly bytes: number;
}

const [shape, cases] = [process.argv[2], Number(process.argv[3])];
const moments = [performance.now()];
const { passed } = await judge({ shape }, () => void moments.push(performance.now()), { cases });
if (passed !== cases) throw new Error(`only ${passed} cases were run`);
const milliseconds = moments.slice(1).map((moment, at) => moment - moments[at]);
console.log(JSON.stringify({ milliseconds, bytes: peakBytes() } satisfies Making));
