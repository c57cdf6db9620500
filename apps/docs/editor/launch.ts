// The judge's way to start a solution in the browser: a job for a worker, and a watchdog over it.
import {
  checkExitCode,
  checkOutputSize,
  Conversation,
  type Dialogue,
  IDLE,
  Interrupted,
  type Launcher,
  type Limits,
  type Rejection,
  type Run,
  Tail,
  threw,
  tooSlow,
  transcribeBatch,
} from "@grid/judge/internal/launcher";
import type { Ending, Job, Printed } from "./protocol";
import { type Timed, Timeouts } from "./timeouts";
import { beside } from "./turns";

export { TooBusy } from "./timeouts";

/** A worker gets this long to end a late run by itself, which spares starting Python again. */
const GRACE_MS = 500;

export type Translation = Pick<Job, "source" | "isModule">;

/** Lends workers that are ready for a job. */
export interface Workers {
  /** Makes a file into what these workers run, or throws `DoesNotCompile`. */
  translate?(source: string): Translation;
  take(stop: AbortSignal): Promise<Worker>;
  /** `isIdle` is false if its program may still be running. */
  giveBack(worker: Worker, isIdle: boolean): void;
  /** How much of a processor a run would get just now, from 0 to 1. It is 1 if this is left out. */
  measureShare?(): Promise<number>;
}

export interface BrowserRun extends Run {
  /** Where the program threw, or ran out of time. */
  readonly line?: number;
}

/** Thrown in place of a run, since no input is to blame. */
export class DoesNotCompile extends Error {
  constructor(
    message: string,
    readonly stderr: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/**
 * Thrown in place of a run that the browser could not carry out. As after Stop, there is then no
 * verdict, unless an earlier case has failed.
 */
export class CannotBeJudged extends Interrupted {
  constructor(
    reason: string,
    readonly line?: number,
  ) {
    super(reason);
  }
}

type End = NonNullable<Printed["end"]>;

async function supervise(
  workers: Workers,
  job: Job,
  stop: AbortSignal,
  onPrinted: (printed: Printed) => void,
): Promise<End> {
  if (stop.aborted) throw new Interrupted();
  const worker = await workers.take(stop);
  const over = new AbortController();
  const { signal } = over;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let isIdle = false;
  try {
    return await new Promise<End>((resolve, reject) => {
      const hear = ({ data }: MessageEvent<Printed>): void => {
        onPrinted(data);
        if (!data.end) return;
        isIdle = true;
        resolve(data.end);
      };
      worker.addEventListener("message", hear, { signal });
      worker.addEventListener("error", ({ message }) => reject(new Error(message)), { signal });
      stop.addEventListener("abort", () => reject(new Interrupted()), { signal });
      if (stop.aborted) return reject(new Interrupted());
      const { milliseconds } = job;
      const late: End = { ending: { kind: "time" }, milliseconds };
      watchdog = setTimeout(() => resolve(late), milliseconds + GRACE_MS);
      worker.postMessage(job);
    });
  } finally {
    clearTimeout(watchdog);
    over.abort();
    workers.giveBack(worker, isIdle);
  }
}

interface Try extends Timed, End {
  readonly output: string;
  readonly stderrTail: string;
}

/** Runs a job once, with `stretch` times its time. It is given up at the deadline. */
async function tryJob(
  workers: Workers,
  job: Job,
  { stretch, deadline = Infinity }: { stretch: number; deadline?: number },
  stop: AbortSignal,
): Promise<Try> {
  const allowed = job.milliseconds * stretch;
  const milliseconds = Math.min(allowed, deadline - Date.now());
  const decoder = new TextDecoder();
  const stderr = new Tail();
  let output = "";
  const end = await supervise(workers, { ...job, milliseconds }, stop, (printed) => {
    output += decoder.decode(printed.stdout, { stream: !printed.end });
    stderr.add(printed.stderr);
  });
  const { kind } = end.ending;
  const isLate = kind === "time" || (kind === "exit" && end.milliseconds > milliseconds);
  if (isLate && milliseconds < allowed) throw new Interrupted();
  return {
    ending: isLate && kind === "exit" ? { kind: "time" } : end.ending,
    milliseconds: end.milliseconds / stretch,
    isLate,
    used: end.milliseconds / job.milliseconds,
    output,
    stderrTail: new TextDecoder().decode(stderr.take()),
  };
}

function rejectionOf(
  ending: Ending,
  input: string | Dialogue,
  limits: Limits,
): Rejection | undefined {
  if (ending.kind === "idle") return IDLE;
  if (ending.kind === "time") return tooSlow(limits);
  if (ending.kind === "output") return checkOutputSize(Infinity, input);
  if (ending.kind === "exception") return threw(ending.message);
  return ending.kind === "exit" ? checkExitCode(ending.code) : undefined;
}

export interface Launched {
  readonly source: string;
  /** The built-in problem, if it has a dialogue. */
  readonly problem?: string;
  /** A reference that is late only leaves a case unchecked, so its timeouts are not looked into. */
  readonly isReference?: boolean;
}

export function launchInWorker(
  workers: Workers,
  { problem = "", source, isReference }: Launched,
  stop: AbortSignal,
): Launcher {
  let program: Translation | undefined;
  const timeouts = new Timeouts(async () => workers.measureShare?.() ?? 1, stop);
  return async (input, limits): Promise<BrowserRun> => {
    program ??= workers.translate?.(source) ?? { source };
    const isBatch = typeof input === "string";
    const job = {
      ...program,
      problem,
      milliseconds: limits.seconds * limits.margin * 1000,
      input: isBatch ? input : { setup: input.setup },
    };
    const attempt = (stretch: number): ReturnType<typeof tryJob> =>
      tryJob(workers, job, { stretch, deadline: limits.deadline }, stop);
    const { ending, milliseconds, output, stderrTail } = await (isReference
      ? beside(() => attempt(1), stop)
      : timeouts.run(attempt));
    if (ending.kind === "syntax") throw new DoesNotCompile(ending.message, stderrTail, ending.line);

    // The worker's referee only fed the program. This one, out of the program's reach, decides.
    const conversation = isBatch ? undefined : new Conversation(input, () => {});
    const hasExited = ending.kind === "exit" || ending.kind === "exception";
    const fault =
      conversation?.hear(output) ?? (hasExited ? conversation?.finishLine() : undefined);
    if (ending.kind === "obstacle" && !fault) throw new CannotBeJudged(ending.reason, ending.line);
    return {
      rejection: fault ? { ...fault, verdict: "WA" } : rejectionOf(ending, input, limits),
      line: "line" in ending && !fault ? ending.line : undefined,
      output,
      stderrTail,
      transcript: () => conversation?.transcript ?? transcribeBatch(input as string, output),
      seconds: milliseconds / 1000,
    };
  };
}
