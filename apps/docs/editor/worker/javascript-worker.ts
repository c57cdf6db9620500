// Runs one job. A new worker for every run is what makes the globals fresh.
import type { Ending, Greeting, Job } from "../protocol";
import { format } from "./inspect";
import { createNodeProcess } from "./node";
import { toBytes } from "./node-bytes";
import { removeBrowserGlobals } from "./node-globals";
import { FRAME, lineIn } from "./node-missing";
import { isOverflow, tooDeep, watchRejections } from "./overflow";
import { Streams } from "./streams";

const FILE = "solution.js";
// Taken before the program can reuse the name.
const post = postMessage.bind(globalThis);
const wait = setTimeout.bind(globalThis);

/** Prints an uncaught exception as Node would, without the frames that are not the program's. */
function describe(
  streams: Streams,
  kind: "exception" | "syntax",
  thrown: unknown,
  thrownAt?: number,
): Ending {
  const stack = thrown instanceof Error ? (thrown.stack ?? "").split("\n") : [];
  const frames = stack.filter((frame) => FRAME.test(frame));
  const line = lineIn(frames[0]) ?? thrownAt;
  const text = thrown instanceof Error ? `${thrown}` : `Uncaught ${format([thrown])}`;
  if (isOverflow(thrown)) return tooDeep(line);
  // The top level of the file has no name of its own.
  const named = frames.map((frame) => frame.replace(/at eval \((.*)\)$/, "at $1"));
  streams.write(2, toBytes(`${[text, ...named].join("\n")}\n`));
  return { kind, message: text, line };
}

function run(job: Job): void {
  const streams = new Streams(job, post);
  const { globals, code, start, turn, finish } = createNodeProcess(streams, job);
  let isCompiled = false;
  const fail = (event: Event, thrown: unknown, line?: number): void => {
    event.preventDefault();
    if (streams.hasEnded || streams.isLate) return streams.end({ kind: "time" });
    streams.end(describe(streams, isCompiled ? "exception" : "syntax", thrown, line));
  };
  // Nothing is caught, because only this event knows the line of a syntax error.
  addEventListener("error", (event) => fail(event, event.error ?? event.message, event.lineno));
  addEventListener("unhandledrejection", (event) => fail(event, event.reason));

  // Each turn is a task, so that promises settle in between. A browser reports an unhandled
  // rejection in a task too, which a timer comes after.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    if (turn()) port2.postMessage(null);
    else wait(() => (turn() ? port2.postMessage(null) : finish()));
  };
  Object.assign(globalThis, globals);
  const main = (0, eval)(`${code}\n//# sourceURL=${FILE}`);
  isCompiled = true;
  watchRejections(streams);
  void start(main);
  port2.postMessage(null);
}

addEventListener("message", ({ data }: MessageEvent<Job>) => run(data), { once: true });
removeBrowserGlobals();
post({} satisfies Greeting);
