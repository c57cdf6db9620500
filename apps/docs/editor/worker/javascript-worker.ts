// Runs one job. A new worker for every run is what makes the globals fresh.
import type { Greeting, Job } from "../protocol";
import { format } from "./inspect";
import { createNodeProcess } from "./node";
import { toBuffer } from "./node-buffer";
import { Streams, TOO_DEEP } from "./streams";

const FILE = "solution.js";
/** A frame of the program's own, as any of the engines writes it. */
const FRAME = /solution\.js:(\d+):\d+/;
/** Errors that the command would not have met. */
const REWORDINGS: [RegExp, string][] = [
  [/Maximum call stack|too much recursion/, `RangeError: ${TOO_DEEP}`],
  [
    /^SyntaxError: .*\bmodules?\b/,
    "import and top-level await are not available in the browser, which runs the file as CommonJS. Use require",
  ],
];
// Taken before the program can reuse the name.
const post = postMessage.bind(globalThis);

/** Prints an uncaught exception as Node would, without the frames that are not the program's. */
function describe(
  streams: Streams,
  thrown: unknown,
  thrownAt?: number,
): { message: string; line?: number } {
  const stack = thrown instanceof Error ? (thrown.stack ?? "").split("\n") : [];
  const frames = stack.filter((frame) => FRAME.test(frame));
  const line = Number(FRAME.exec(frames[0] ?? "")?.[1]) || thrownAt;
  const text = thrown instanceof Error ? `${thrown}` : `Uncaught ${format([thrown])}`;
  // The top level of the file has no name of its own.
  const named = frames.map((frame) => frame.replace(/at eval \((.*)\)$/, "at $1"));
  streams.write(2, toBuffer(`${[text, ...named].join("\n")}\n`));
  return { message: REWORDINGS.find(([pattern]) => pattern.test(text))?.[1] ?? text, line };
}

function run(job: Job): void {
  const streams = new Streams(job, post);
  const { globals, locals, turn, exit } = createNodeProcess(streams);
  let isCompiled = false;
  const fail = (event: Event, thrown: unknown, line?: number): void => {
    event.preventDefault();
    if (streams.hasEnded || streams.isLate) return streams.end({ kind: "time" });
    streams.end({ kind: isCompiled ? "exception" : "syntax", ...describe(streams, thrown, line) });
  };
  // Nothing is caught, because only this event knows the line of a syntax error.
  addEventListener("error", (event) => fail(event, event.error ?? event.message, event.lineno));
  addEventListener("unhandledrejection", (event) => fail(event, event.reason));

  // Each turn is a task, so that promises settle in between. A browser reports an unhandled
  // rejection in a task too, which a timer comes after.
  const wait = setTimeout.bind(globalThis);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    if (turn()) port2.postMessage(null);
    else wait(() => (turn() ? port2.postMessage(null) : exit()));
  };
  Object.assign(globalThis, globals);
  const body = job.source.replace(/^#!/, "//");
  // All on the first line, so that the program's lines keep their numbers.
  const main = (0, eval)(`(function (${Object.keys(locals)}) {${body}\n})\n//# sourceURL=${FILE}`);
  isCompiled = true;
  main.apply(locals.exports, Object.values(locals));
  port2.postMessage(null);
}

addEventListener("message", ({ data }: MessageEvent<Job>) => run(data), { once: true });
post({} satisfies Greeting);
