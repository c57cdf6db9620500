import { mkdtempSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Dialogue, Interrupted, type Limits } from "@grid/judge/internal/launcher";
import { Trouble } from "../errors";
import type { View } from "../sandbox/sandbox";
import { share } from "../sandbox/share";
import type { Parent } from "./parent";
import { Pipes } from "./pipes";
import { ENDING_SIGNALS } from "./platform";
import { TOO_MANY_FILES } from "./quota";
import { Scratch } from "./scratch";
import { allowanceFor, type Lane, start } from "./start";
import { type Observer, type ProcessRun, supervise } from "./supervise";

export interface Command {
  readonly words: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  /** Where it runs outside the sandbox. The default is the run's own folder, which is fresh and empty. */
  readonly cwd?: string;
  /** Set if it runs in the sandbox. */
  readonly view?: View;
  /** Set if a parent starts it. */
  readonly parent?: Parent;
}

/** What one run adds to a program's command line. */
export interface Arguments {
  readonly words?: readonly string[];
  /** All in one of the workshop's folders. */
  readonly files?: readonly string[];
}

export function withArguments(command: Command, { words = [], files = [] }: Arguments): Command {
  const { view } = command;
  if (view && files.length > 0) share(dirname(files[0]));
  return {
    ...command,
    words: [...command.words, ...words, ...files],
    view: view && { ...view, reads: [...view.reads, ...files] },
  };
}

/** How long after a process that it ended a Ctrl-C may still reach the judge. */
const INTERRUPT_MS = 100;
/** Too much for a file system to keep beside a file's name. */
const PROBE = new Uint8Array(4096);

/** Runs commands, any number side by side. */
export class Runner {
  private readonly freeLanes: Lane[] = [];
  private lanes = 0;
  /** Replaced each time that the disk is found full, which voids all the runs then under way. */
  private diskError?: unknown;

  /** `ending` is aborted when the command is ending, and then every process is killed. */
  constructor(
    private readonly root: string,
    readonly ending: AbortSignal,
  ) {}

  readonly newFolder = (): string => mkdtempSync(join(this.root, "run-"));

  /** Throws, and gives no run, if the machine or an interrupt may have caused its outcome. */
  async run(
    command: Command,
    input: string | Dialogue,
    limits: Limits,
    observer?: Observer,
  ): Promise<ProcessRun> {
    await this.checkInterrupt(false);
    const earlierError = this.diskError;
    const run = await this.runInLane(command, input, limits, observer).catch(async (error) => {
      await this.checkInterrupt(!(error instanceof Interrupted));
      throw error;
    });
    await this.checkInterrupt(ENDING_SIGNALS.some((signal) => signal === run.rejection?.ending));
    if (this.diskError !== earlierError && run.rejection !== TOO_MANY_FILES) throw this.diskError;
    return run;
  }

  /** A process is in the terminal's group for its first moment, and a Ctrl-C then ends it too. */
  private async checkInterrupt(isSuspected: boolean): Promise<void> {
    const { ending } = this;
    if (isSuspected && !ending.aborted) await sleep(INTERRUPT_MS);
    if (ending.aborted) throw new Interrupted();
  }

  private readonly checkDisk = (): void => {
    try {
      writeFileSync(join(this.root, "probe"), PROBE);
      unlinkSync(join(this.root, "probe"));
    } catch (error) {
      this.diskError = error;
    }
  };

  private takeLane(): Lane {
    const free = this.freeLanes.pop();
    if (free) return free;
    const pipes = new Pipes(this.newFolder());
    return {
      number: this.lanes++,
      pipes,
      scratch: new Scratch(this.newFolder),
      strangers: new Set(),
    };
  }

  private async runInLane(
    { view, parent, ...command }: Command,
    input: string | Dialogue,
    limits: Limits,
    observer?: Observer,
  ): Promise<ProcessRun> {
    const { ending } = this;
    const lane = this.takeLane();
    const request = {
      ...command,
      lane,
      ending,
      connection: lane.pipes.connect(typeof input === "string" ? input : undefined, Boolean(view)),
      allowance: allowanceFor(input, limits),
    };
    const starter = view ? view.sandbox.start(request, view) : parent?.start(request);
    const started = await (starter ?? start(request));
    const { family, exit } = started;

    let [wasCut, hasExited, isLaneFree] = [false, false, false];
    const noteExit = (): boolean => (hasExited = true);
    exit.then(noteExit, noteExit);
    const cut = (): void => {
      wasCut = true;
      family.kill({ hasExited });
    };
    if (ending.aborted) cut();
    ending.addEventListener("abort", cut);
    const timer = limits.deadline && setTimeout(cut, Math.max(0, limits.deadline - Date.now()) + 1);
    try {
      const watchers = { observer, onSample: this.checkDisk, samplesEarly: !parent };
      const { run, isDrained } = await supervise(started, input, limits, watchers);
      // Before its files are removed, which would make room again.
      this.checkDisk();
      isLaneFree = isDrained;
      if (wasCut) throw new Interrupted();
      const { trouble } = await exit;
      if (trouble) throw new Trouble(trouble);
      return run;
    } finally {
      clearTimeout(timer);
      ending.removeEventListener("abort", cut);
      started.close();
      // A process that got away may still hold the lane's pipes.
      if (isLaneFree) this.freeLanes.push(lane);
    }
  }
}
