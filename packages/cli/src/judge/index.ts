import { EXIT_REJECTED } from "../errors";
import { writeJson, writeOutput } from "../io/output";
import type { Problem } from "../problem";
import { rerunCommand, tryToDraw, tryToSave } from "./evidence";
import type { Failure, JudgeFlags, Judging, Launch, TestCase } from "./judging";
import { type Limits, MEGABYTE } from "./limits";
import { CAN_MEASURE } from "./process-tree";
import { type Exhibits, formatReport, type Report, showProgress } from "./report";
import { Runner } from "./runner";
import { checkOutFolder } from "./save";
import { shrink } from "./shrink";
import { readTestFolder } from "./test-folder";

interface Session {
  readonly problem: Problem;
  readonly command: string[];
  readonly flags: JudgeFlags;
  readonly judging: Judging<unknown>;
  readonly runner: Runner;
  readonly limits: Limits;
  readonly report: Report;
  readonly warn: (text: string) => void;
}

interface Finding {
  readonly name: string;
  readonly input: unknown;
  readonly failure: Failure;
}

/** Runs the cases up to the first failure, and keeps the report's figures up to date. */
async function runCases(
  session: Session,
  cases: TestCase<unknown>[],
): Promise<Finding | undefined> {
  const { judging, runner, limits, report } = session;
  for (const { name, create } of cases) {
    showProgress(`Case ${report.passed + 1} of ${cases.length}: ${name}`);
    const launch: Launch = async (input) => {
      const run = await runner.run(input, limits);
      const seconds = Math.round(run.milliseconds) / 1000;
      if (seconds >= report.slowest.seconds) report.slowest = { case: name, seconds };
      if (run.peakBytes > 0)
        report.peakMegabytes = Math.max(
          report.peakMegabytes ?? 0,
          Math.ceil(run.peakBytes / MEGABYTE),
        );
      return run;
    };
    const input = create();
    const failure = await judging.test(input, launch, { seed: report.seed, isShrinking: false });
    if (failure) return { name, input, failure };
    report.passed++;
  }
  return undefined;
}

/** Shrinks and saves a failure, and enters it in the report. */
async function investigate(session: Session, finding: Finding): Promise<Exhibits> {
  const { problem, command, flags, judging, runner, limits, report, warn } = session;
  const { seed, shrinkTime: seconds } = flags;
  showProgress(
    `${finding.failure.verdict} on case ${report.passed + 1}. Shrinking it, for up to ${seconds} s`,
  );
  const shrunk = await shrink(judging, finding, { runner, limits, seed, seconds });
  if (shrunk.ranOutOfTime && seconds > 0)
    warn(
      `Shrinking stopped after ${seconds} s, so a smaller case may fail too; see --shrink-time.`,
    );
  const { failure } = shrunk;
  const { verdict, message, rule, start, position, runs } = failure;
  const input = judging.format(shrunk.input);
  const picture = tryToDraw(failure, warn);
  const saved = tryToSave({ input, failure, picture }, flags.out, warn);
  const rerun =
    saved && rerunCommand(problem.name, saved.folder, judging.rerunFlags(failure), flags, command);
  const lastRun = runs[runs.length - 1];
  const stderr = lastRun.stderrTail;
  report.verdict = verdict;
  report.failure = {
    message,
    rule,
    case: finding.name,
    shrunk: shrunk.isSmaller,
    input,
    start,
    position,
    stderr,
    ...saved,
    rerun,
  };
  return { picture, exchange: start && lastRun.transcript() };
}

export async function judge(problem: Problem, command: string[], flags: JudgeFlags): Promise<void> {
  const notes: string[] = [];
  const warn = (text: string): void => void notes.push(text);
  if (!CAN_MEASURE) {
    warn(
      "Memory and idleness cannot be measured on this platform. The memory limit is not enforced, and a solution that waits without flushing gets TLE.",
    );
  }
  if (flags.out !== undefined) checkOutFolder(flags.out);
  const judging = await problem.loadJudging(flags);
  const all =
    flags.tests === undefined
      ? judging.suite(flags.seed)
      : readTestFolder(flags.tests, problem, judging, flags, warn);
  const cases = all.slice(0, flags.cases);
  const limits = { seconds: flags.timeLimit ?? judging.timeLimit, megabytes: flags.memoryLimit };
  const report: Report = {
    verdict: "AC",
    passed: 0,
    total: cases.length,
    seed: flags.seed,
    limits,
    slowest: { case: cases[0].name, seconds: 0 },
    peakMegabytes: null,
    notes,
  };
  const session = {
    problem,
    command,
    flags,
    judging,
    runner: new Runner(command),
    limits: { ...limits, margin: 1 },
    report,
    warn,
  };

  let exhibits: Exhibits | undefined;
  try {
    const finding = await runCases(session, cases);
    exhibits = finding && (await investigate(session, finding));
  } finally {
    showProgress("");
  }
  if (report.failure) process.exitCode = EXIT_REJECTED;
  if (flags.json) writeJson(report);
  else writeOutput(formatReport(report, exhibits));
}
