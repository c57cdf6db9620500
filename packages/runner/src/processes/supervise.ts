import { decodeText } from "@grid/grid-io/internal/reader";
import {
  checkExitCode,
  checkOutputSize,
  Conversation,
  type Dialogue,
  type Fault,
  type Limits,
  MEGABYTE,
  type Rejection,
  type Run,
  STDERR_TAIL,
  Tail,
  transcribeBatch,
} from "@grid/judge/internal/launcher";
import { Meter } from "./meter";
import { ProcessTree } from "./process-tree";
import { FILE_REFUSED, Quota, TOO_MANY_FILES } from "./quota";
import type { Exit, Started } from "./start";
import { SAMPLE_MS } from "./stopwatch";

/** Early, or a quick run's memory would never be seen. A dialogue is sampled at its closing line. */
const FIRST_SAMPLE_MS = 2;
/** Enough of a flood to see what went wrong. Handling all of it would hold up the other runs. */
const FLOOD_KEPT = MEGABYTE;
const LONGEST_TRACE = 1 << 17;

/** Is told of a run's streams as they happen. */
export interface Observer {
  sent(text: string): void;
  stdout(chunk: Uint8Array): void;
  stderr(chunk: Uint8Array): void;
  end(): void;
}

interface Watchers {
  readonly observer?: Observer;
  readonly onSample: () => void;
  /** False for a run among many, if others show how much memory the program takes to start. */
  readonly samplesEarly: boolean;
}

export interface ProcessRun extends Run {
  /** The start of standard error, where a compiler names the first fault. */
  readonly stderrHead: string;
  /** More of its end than `stderrTail`: enough for a whole stack trace. */
  readonly stderrEnd: string;
  /** Set if it came from a started interpreter, and not from a fresh one. */
  readonly isForked?: boolean;
}

function checkExit({ code, signal }: Exit, stderr: string): Rejection | undefined {
  if (signal === "SIGXFSZ" || (code !== 0 && FILE_REFUSED.test(stderr))) return TOO_MANY_FILES;
  if (!signal) return checkExitCode(code);
  const message = `the solution was ended by signal ${signal}`;
  return { verdict: "RE", rule: "signal", message, ending: signal };
}

/** Feeds, drains and watches one process until it has ended. */
export async function supervise(
  { exit, streams, family, countBytes }: Started,
  input: string | Dialogue,
  limits: Limits,
  { observer, onSample, samplesEarly }: Watchers,
): Promise<{ run: ProcessRun; isDrained: boolean }> {
  const { stdin, stdout, stderr } = streams;
  const isBatch = typeof input === "string";
  const [tree, quota] = [new ProcessTree(family), new Quota(countBytes)];
  const meter = new Meter(limits, tree, !isBatch);
  let rejection: Rejection | undefined;
  let hasExited = false;
  // The first fault stands: whatever the solution does once it is rejected follows from that.
  const reject = (found?: Rejection): void => {
    if (!found || rejection) return;
    rejection = found;
    if (!hasExited) family.kill({ hasExited });
  };
  const rejectAnswer = (fault?: Fault): void => reject(fault && { ...fault, verdict: "WA" });

  // A write to a solution that has gone fails with EPIPE. Its exit is what gets the verdict.
  stdin?.on("error", () => {});
  if (isBatch) observer?.sent(input);
  const conversation = isBatch
    ? undefined
    : new Conversation(input, (text) => {
        observer?.sent(text);
        if (!input.isOver) return void stdin?.write(text);
        tree.sample();
        stdin?.write(text, () => stdin.destroy());
      });

  const decoder = new TextDecoder();
  const chunks: Buffer[] = [];
  let outputBytes = 0;
  stdout.listen((chunk) => {
    if (rejection) return;
    outputBytes += chunk.length;
    chunks.push(chunk);
    if (conversation) meter.noteSpeech();
    observer?.stdout(chunk);
    rejectAnswer(conversation?.hear(decoder.decode(chunk, { stream: true })));
    reject(checkOutputSize(outputBytes, input));
  });
  let stderrBytes = 0;
  let head = Buffer.alloc(0);
  const tail = new Tail(LONGEST_TRACE);
  stderr.listen((chunk) => {
    meter.noteStderr();
    stderrBytes += chunk.length;
    observer?.stderr(chunk);
    if (head.length < STDERR_TAIL) head = Buffer.concat([head, chunk]).subarray(0, STDERR_TAIL);
    tail.add(chunk);
  });

  let timer = setTimeout(
    function watch() {
      if (stdin?.destroyed) streams.releaseInput?.();
      const overLimit = meter.sample(conversation?.dialogue.isOver === false, quota.graceSeconds);
      reject(quota.sample() ?? overLimit);
      if (!rejection) stdout.poll?.();
      stderr.poll?.();
      onSample();
      timer = setTimeout(watch, SAMPLE_MS);
    },
    isBatch && samplesEarly ? FIRST_SAMPLE_MS : SAMPLE_MS,
  );
  const ended = await exit;
  hasExited = true;
  clearTimeout(timer);
  const { seconds, overLimit } = meter.finish();
  // A wrapper script's children must not outlive it.
  family.kill({ hasExited });
  if (!rejection) stdout.poll?.();
  const isFlood = (): boolean => rejection?.verdict === "OLE";
  const whole = isFlood() ? undefined : stdout.readAll?.();
  const drained = await Promise.all([stdout.close(), stderr.close()]);
  stdin?.destroy();
  observer?.end();

  if (!rejection) rejectAnswer(conversation?.finishLine());
  const end = Buffer.from(tail.take());
  const stderrEnd = end.toString();
  reject(quota.check() ?? overLimit ?? checkExit(ended, stderrEnd));
  const bytes = whole ?? Buffer.concat(chunks, isFlood() ? FLOOD_KEPT : undefined);
  const output = decodeText(bytes);
  const run = {
    rejection,
    output,
    outputBytes: bytes,
    stderrHead: head.toString(),
    stderrEnd,
    stderrBytes,
    stderrTail: end.subarray(-STDERR_TAIL).toString(),
    transcript: () => conversation?.transcript ?? transcribeBatch(input as string, output),
    seconds,
    megabytes: tree.peakBytes / MEGABYTE,
  };
  return { run, isDrained: drained.every(Boolean) };
}
