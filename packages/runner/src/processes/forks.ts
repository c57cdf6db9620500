// Which runs are forked from a started interpreter, and from which one.
import type { Dialogue, Limits } from "@grid/judge/internal/launcher";
import { Parent } from "./parent";
import { type Arguments, type Command, type Runner, withArguments } from "./runner";
import { allowanceFor } from "./start";
import type { Observer, ProcessRun } from "./supervise";

/** In characters. With more input than this, the time is the point, and the start is little of it. */
const LARGE = 50_000;
/**
 * A parent's children share its hash seed, and so the order of their sets. Each parent therefore
 * serves about as many runs as all before it did, within these bounds.
 */
const LIFETIME = { least: 8, most: 128 };

type RunProgram = (
  args: Arguments,
  input: string | Dialogue,
  limits: Limits,
  observer?: Observer,
) => Promise<ProcessRun>;

/** Whether a run would also have passed with the time and memory that its parent spared it. */
function isClearOfLimits(run: ProcessRun, parent: Parent, { seconds, megabytes }: Limits): boolean {
  return parent.lastSeconds < seconds && (run.megabytes ?? 0) + parent.megabytes < megabytes;
}

/** One program's parents. Each serves one run at a time. */
class Pool {
  private readonly all: Parent[] = [];
  private readonly idle: Parent[] = [];
  private runs = 0;
  private isClosed = false;

  constructor(
    private readonly command: Command,
    private readonly runner: Runner,
  ) {}

  /** Gives nothing if only a fresh process can tell. */
  async run(
    ...[args, input, limits, observer]: Parameters<RunProgram>
  ): Promise<ProcessRun | undefined> {
    const parent = this.idle.pop() ?? (await this.addParent(limits));
    if (!parent) return undefined;
    this.runs++;
    const command = withArguments({ words: [], env: {}, parent }, args);
    const run = await this.runner.run(command, input, limits, observer);
    if (--parent.runsLeft > 0) this.idle.push(parent);
    else void parent.close();
    return run.rejection || isClearOfLimits(run, parent, limits) ? run : undefined;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.all.map((parent) => parent.close()));
  }

  /** Once one has failed to start, no other is tried. */
  private async addParent(limits: Limits): Promise<Parent | undefined> {
    if (this.isClosed) return undefined;
    const request = { ...this.command, allowance: allowanceFor("", limits) };
    const parent = await Parent.spawn(request, this.runner.newFolder());
    this.all.push(parent);
    if (this.isClosed) void parent.close();
    parent.runsLeft = Math.min(LIFETIME.most, Math.max(LIFETIME.least, this.runs));
    if (await parent.isReady()) return parent;
    this.isClosed = true;
    return undefined;
  }
}

/** The forked runs of one command. */
export class Forks {
  /** While this is off, every run starts afresh. */
  isOn = false;
  /** Whether any run has been forked. */
  wasUsed = false;
  private readonly pools: Pool[] = [];

  constructor(private readonly runner: Runner) {
    // A parent that is still starting would hold up a Ctrl-C.
    runner.ending.addEventListener("abort", () => void this.close());
  }

  /** Gives the way to run a program. `parent` is the command that makes a parent of it, if any does. */
  launcherFor(fresh: Command, parent?: Command): RunProgram {
    const { runner } = this;
    const pool = parent && new Pool(parent, runner);
    if (pool) this.pools.push(pool);
    return async (args, input, limits, observer) => {
      const mayFork = this.isOn && typeof input === "string" && input.length <= LARGE;
      const forked = mayFork && (await pool?.run(args, input, limits, observer));
      if (!forked) return runner.run(withArguments(fresh, args), input, limits, observer);
      this.wasUsed = true;
      return { ...forked, isForked: true };
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.pools.map((pool) => pool.close()));
  }
}
