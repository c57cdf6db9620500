import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Fault } from "../answer";
import { Conversation, transcribeBatch } from "./conversation";
import type { Dialogue, Rejection, Run } from "./judging";
import type { Meter } from "./limits";
import type { Streams } from "./pipes";
import type { ProcessTree } from "./process-tree";

const STDERR_TAIL_BYTES = 8192;
const SAMPLE_MS = 10;
/** How long to wait for a pipe's end after the solution's. Only a process that got away delays it. */
const DRAIN_MS = 500;

export interface Subject {
  readonly child: ChildProcess;
  readonly streams: Streams;
  readonly tree: ProcessTree;
  readonly meter: Meter;
}

function describeExit(code: number | null, signal: string | null): Rejection | undefined {
  if (signal)
    return { verdict: "RE", rule: "signal", message: `the solution was ended by signal ${signal}` };
  if (code !== 0)
    return {
      verdict: "RE",
      rule: "exit-code",
      message: `the solution ended with exit code ${code}`,
    };
  return undefined;
}

/** Resolves to whether all the promises settled in time. */
async function settleWithin(milliseconds: number, promises: Promise<unknown>[]): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<false>((resolve) => (timer = setTimeout(resolve, milliseconds, false)));
  const inTime = await Promise.race([Promise.allSettled(promises).then(() => true), late]);
  clearTimeout(timer);
  return inTime;
}

/** Feeds, drains and watches one process until it and its output have ended. */
export async function supervise(
  { child, streams, tree, meter }: Subject,
  input: string | Dialogue,
): Promise<Run & { milliseconds: number; isDrained: boolean }> {
  const { stdin, stdout, stderr } = streams;
  let rejection: Rejection | undefined;
  let hasExited = false;
  // The first fault stands: whatever the solution does once it is rejected follows from that.
  const reject = (found?: Rejection): void => {
    if (!found || rejection) return;
    rejection = found;
    if (!hasExited) tree.kill();
  };
  const rejectAnswer = (fault?: Fault): void => reject(fault && { ...fault, verdict: "WA" });

  // A write to a solution that has gone fails with EPIPE. Its exit is what gets the verdict.
  stdin?.on("error", () => {});
  const conversation =
    typeof input === "string"
      ? undefined
      : new Conversation(input, (text) => {
          if (!input.isOver) return void stdin?.write(text);
          tree.sample();
          stdin?.write(text, () => stdin.destroy());
        });

  const chunks: Buffer[] = [];
  let outputBytes = 0;
  stdout.on("data", (chunk: Buffer) => {
    if (rejection) return;
    // By its first output a quick solution has taken its memory, and the timer may come too late.
    if (outputBytes === 0 && !conversation) tree.sample();
    outputBytes += chunk.length;
    chunks.push(chunk);
    meter.noteActivity();
    rejectAnswer(conversation?.hear(chunk));
    reject(meter.checkOutput(outputBytes));
  });
  let stderrTail = Buffer.alloc(0);
  stderr.on("data", (chunk: Buffer) => {
    stderrTail = Buffer.concat([stderrTail, chunk.subarray(-STDERR_TAIL_BYTES)]).subarray(
      -STDERR_TAIL_BYTES,
    );
  });
  const drained = [once(stdout, "end"), once(stderr, "end")];

  const watch = setInterval(() => {
    if (stdin?.destroyed) streams.releaseInput?.();
    if (tree.sample().isBusy) meter.noteActivity();
    reject(meter.check(conversation?.dialogue.isOver === false));
  }, SAMPLE_MS);
  const [code, signal] = await once(child, "exit");
  hasExited = true;
  clearInterval(watch);
  const { milliseconds } = meter;
  const overLimit = meter.check(false);
  // A wrapper script's children must not outlive it.
  tree.kill();
  const isDrained = await settleWithin(DRAIN_MS, drained);
  for (const stream of [stdin, stdout, stderr]) stream?.destroy();

  if (!rejection) rejectAnswer(conversation?.finishLine());
  reject(overLimit ?? describeExit(code, signal));
  const output = Buffer.concat(chunks);
  const transcript = (): string =>
    conversation?.transcript ?? transcribeBatch(input as string, output);
  return {
    rejection,
    output,
    stderrTail: stderrTail.toString(),
    transcript,
    milliseconds,
    isDrained,
  };
}
