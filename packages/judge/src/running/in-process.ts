import { quote } from "@grid/grid-io/internal/text";
import type { Fault } from "../answer";
import type { Dialogue, Rejection, Run } from "../judging";
import { Conversation, transcribeBatch } from "./conversation";
import { checkOutputSize, IDLE, type Launcher, type Limits, threw, tooSlow } from "./launcher";
import { STDERR_TAIL } from "./tail";

/**
 * A solution as a function. It is called afresh for each run, and the run ends when it returns.
 * An `async` function is awaited.
 *
 * @param io The program's input and output.
 * @example
 * ```js
 * function double({ readLine, write }) {
 *   write(`${2 * Number(readLine())}\n`);
 * }
 * const samples = [{ input: "21\n", answer: "42\n" }];
 * (await judge({ samples }, double)).verdict; // => "AC"
 * ```
 */
export type Program = (io: {
  /**
   * Gives the next line without its end, or `undefined` at the end of the input. In the maze,
   * reading before you have printed your move is `ILE`, the verdict for being idle.
   */
  readLine(): string | undefined;
  /**
   * Writes `text`, which must be a string, to the output, with no buffer. End each line with `\n`.
   */
  write(text: string): void;
}) => void;

/** Thrown through a program that has been rejected, since a call cannot be killed. */
class Rejected extends Error {}

function describeThrow(error: unknown): { rejection: Rejection; stack: string } {
  const { name, message, stack = "" } = Object(error) as Partial<Error>;
  const what = typeof message === "string" ? `${name}: ${message}` : quote(error);
  return { rejection: threw(what), stack: `${stack}`.slice(0, STDERR_TAIL) };
}

async function call(program: Program, input: string | Dialogue, limits: Limits): Promise<Run> {
  const isBatch = typeof input === "string";
  let unread = isBatch ? input : "";
  const conversation = isBatch ? undefined : new Conversation(input, (text) => (unread += text));
  let output = "";
  let stderrTail = "";
  let rejection: Rejection | undefined;
  const startedAt = Date.now();
  const elapsed = (): number => (Date.now() - startedAt) / 1000;
  const wrong = (fault?: Fault): Rejection | undefined => fault && { ...fault, verdict: "WA" };
  /** The first fault stands, even if the program catches what is thrown. */
  const stopOn = (found?: Rejection): void => {
    rejection ??=
      found ?? (elapsed() > limits.seconds * limits.margin ? tooSlow(limits) : undefined);
    if (rejection) throw new Rejected(rejection.message);
  };

  try {
    // An async function fits the type too, and its failure must not go unseen.
    await program({
      readLine() {
        const end = unread.indexOf("\n");
        stopOn(end < 0 && conversation?.dialogue.isOver === false ? IDLE : undefined);
        if (end < 0) return undefined;
        const line = unread.slice(0, end);
        unread = unread.slice(end + 1);
        return line;
      },
      write(text) {
        stopOn();
        if (typeof text !== "string")
          throw new TypeError(`write takes a string, not ${quote(text)}`);
        const fresh = output === "" ? text.replace(/^\ufeff/, "") : text;
        stopOn(checkOutputSize(output.length + fresh.length, input));
        output += fresh;
        stopOn(wrong(conversation?.hear(fresh)));
      },
    });
    if (!rejection) stopOn(wrong(conversation?.finishLine()));
  } catch (error) {
    if (!rejection) ({ rejection, stack: stderrTail } = describeThrow(error));
  }
  const transcript = (): string =>
    conversation?.transcript ?? transcribeBatch(input as string, output);
  return { rejection, output, stderrTail, transcript, seconds: elapsed() };
}

/** Time is checked only when the program reads, writes or returns, and memory not at all. */
export function launchInProcess(program: Program): Launcher {
  return (input, limits) => call(program, input, limits);
}
