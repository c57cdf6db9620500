import { median } from "../measure";
import { probe } from "../programs";
import { Table } from "../table";

const SEEDS = [1, 2, 3, 4, 5];
const EARLY = 50;
const MOST_GROWTH = 1.5;

/** One problem, searched with one seed. */
interface Trial {
  readonly topic: string;
  readonly name: string;
  readonly seed: number;
  /** The number of the first failing case, if the mistake was found. */
  readonly foundAt?: number;
  /** The result's size divided by the smallest, where that is known. */
  readonly growth?: number;
  readonly isTwinAccepted: boolean;
}

const caseOf = ({ foundAt = Infinity }: Trial): number => foundAt;
const growthOf = ({ growth = 1 }: Trial): number => growth;
const countMissed = (trials: Trial[]): number => trials.filter(({ foundAt }) => !foundAt).length;
const countProblems = (trials: Trial[]): number => trials.length / SEEDS.length;

function showTopics(trials: Trial[]): void {
  const table = new Table(`Mistakes that a search finds, over ${SEEDS.length} seeds`, [
    "Topic",
    "Problems",
    "Median case",
    "Latest case",
    "Searches that miss",
  ]);
  const addRow = (name: string, some: Trial[]): void => {
    const cases = some.map(caseOf);
    const figures = [countProblems(some), median(cases), Math.max(...cases.filter(isFinite))];
    table.add([name, ...figures.map(String)], countMissed(some), 0, "");
  };
  for (const name of new Set(trials.map(({ topic }) => topic)))
    addRow(
      name,
      trials.filter(({ topic }) => topic === name),
    );
  addRow("all", trials);
}

function showTotals(trials: Trial[]): void {
  const table = new Table(`All ${trials.length} searches`, ["Measure", "Out of", "Result"]);
  const [all, sized] = [`${trials.length}`, trials.filter(({ growth }) => growth)];
  const late = trials.filter((trial) => caseOf(trial) > EARLY);
  const rejected = trials.filter(({ isTwinAccepted }) => !isTwinAccepted);
  const larger = sized.filter((trial) => growthOf(trial) > 1);
  table.add([`Not found within ${EARLY} cases`, all], (100 * late.length) / trials.length, 50, "%");
  table.add(["Right twins that are rejected", all], rejected.length, 0, "");
  table.add(
    [`Worst size against the smallest, which ${larger.length} exceed`, `${sized.length}`],
    Math.max(...sized.map(growthOf)),
    MOST_GROWTH,
    "×",
  );
}

function faultsOf({ foundAt, growth = 1, isTwinAccepted }: Trial): string[] {
  return [
    foundAt ? "" : "not found",
    growth > MOST_GROWTH ? `${growth.toPrecision(3)} times the smallest` : "",
    isTwinAccepted ? "" : "its right twin is rejected",
  ].filter(Boolean);
}

export function benchSearch(): void {
  const trials = SEEDS.flatMap((seed) => probe<Trial[]>("search", `${seed}`));
  showTopics(trials);
  showTotals(trials);
  const faults = trials.flatMap((trial) =>
    faultsOf(trial).map((fault) => `- ${trial.name}, with seed ${trial.seed}: ${fault}`),
  );
  if (faults.length > 0) console.log(`\n${faults.sort().join("\n")}`);
}
