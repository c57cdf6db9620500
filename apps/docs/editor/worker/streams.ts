// The far ends of a program's standard streams, for one run.
// A worker may start for every run, so it takes only the parts of the judge that it needs.
import { beginDialogue } from "@grid/judge/internal/dialogues";
import { checkOutputSize, concat, Conversation, Tail } from "@grid/judge/internal/launcher";
import type { Ending, Job, Printed } from "../protocol";

export const TOO_DEEP =
  "the recursion is too deep for the browser's stack, which is far smaller than the command's. Check that it ends";

/**
 * What is not yet sent is lost if the page has to end the worker, but a message for every move of
 * a long walk is slow. So the first writes are each sent at once, and later ones in batches.
 */
const PROMPT_WRITES = 256;
const BATCH_MS = 20;

// The program shares this thread, and may give its own meaning to any global name.
export const now = performance.now.bind(performance);
const encoder = new TextEncoder();

/** Thrown through a program whose run is over. */
export class CutShort extends Error {}

export class Streams {
  readonly wholeInput?: Uint8Array;
  /** Set before `hasEnded`, which waits until the page has been told. */
  ending?: Ending;
  hasEnded = false;
  private unread: Uint8Array = new Uint8Array();
  private readonly conversation?: Conversation;
  private readonly decoder = new TextDecoder();
  private readonly stdout: Uint8Array[] = [];
  private readonly stderr = new Tail();
  private outputBytes = 0;
  private writes = 0;
  private readonly startedAt = now();
  private sentAt = 0;

  constructor(
    private readonly job: Job,
    private readonly send: (printed: Printed) => void,
  ) {
    const { input } = job;
    if (typeof input === "string") {
      this.unread = this.wholeInput = encoder.encode(input);
      return;
    }
    this.conversation = new Conversation(beginDialogue(job.problem, input.setup), (text) => {
      this.unread = concat([this.unread, encoder.encode(text)]);
    });
  }

  get isLate(): boolean {
    return now() - this.startedAt > this.job.milliseconds;
  }

  /** Whether a read would wait forever, because the judge is waiting too. */
  get isStarved(): boolean {
    return this.unread.length === 0 && this.conversation?.dialogue.isOver === false;
  }

  /** Gives no bytes only at the end of the input. */
  read(most: number): Uint8Array {
    this.checkTime();
    if (most > 0 && this.isStarved) this.cut({ kind: "idle" });
    const bytes = this.unread.subarray(0, most);
    this.unread = this.unread.subarray(bytes.length);
    return bytes;
  }

  write(fd: number, bytes: Uint8Array): void {
    this.checkTime();
    if (fd === 2) {
      this.stderr.add(bytes);
    } else {
      this.outputBytes += bytes.length;
      const input = this.conversation?.dialogue ?? (this.job.input as string);
      if (checkOutputSize(this.outputBytes, input)) this.cut({ kind: "output" });
      this.stdout.push(new Uint8Array(bytes));
      if (this.conversation?.hear(this.decoder.decode(bytes, { stream: true })))
        this.cut({ kind: "fault" });
    }
    if (++this.writes <= PROMPT_WRITES || now() - this.sentAt > BATCH_MS) this.flush();
  }

  checkTime(): void {
    if (this.hasEnded || this.isLate) this.cut({ kind: "time" });
  }

  /** The first ending stands, even if the program catches what is thrown at it. */
  end(ending: Ending): void {
    this.ending ??= ending;
    if (!this.hasEnded) this.flush({ ending: this.ending, milliseconds: now() - this.startedAt });
    this.hasEnded = true;
  }

  cut(ending: Ending): never {
    this.end(ending);
    throw new CutShort();
  }

  private flush(end?: Printed["end"]): void {
    this.sentAt = now();
    this.send({ stdout: concat(this.stdout.splice(0)), stderr: this.stderr.take(), end });
  }
}
