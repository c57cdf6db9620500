// Which runs a parent starts for the judge, and which parent. One that forks spares a run the start
// of its interpreter. Any other program gets the spawner, whose runs are fresh.
import { join } from "node:path";
import type { Dialogue, Limits } from "@grid/judge/internal/launcher";
import { Parent } from "./parent";
import { IS_POSIX } from "./platform";
import { type Arguments, type Command, type Runner, withArguments } from "./runner";
import { allowanceFor } from "./start";
import type { Observer, ProcessRun } from "./supervise";

/** The less memory it has, the sooner it has started a process. */
const SPAWNER = [
  process.execPath,
  "--max-semi-space-size=1",
  "--no-opt",
  join(__dirname, "spawner.cjs"),
];
/** In characters. With more input than this, the time is the point, and the start is little of it. */
const LARGE = 50_000;
/**
 * Forked runs share their parent's hash seed, and so the order of their sets. So a parent serves
 * only a share of the runs so far, within bounds: the first cases are the smallest, and each may be
 * the only one to show a mistake.
 */
const LIFETIMES = {
  usual: { share: 1, least: 8, most: 128 },
  hashing: { share: 1 / 8, least: 1, most: 64 },
};

/** How a command becomes its own parent. */
export interface Forking {
  /** For `GRID_PARENT`. */
  readonly file: string;
  /** Set if the program is seen to depend on the hash seed. */
  readonly isHashing: boolean;
}

type Launch = [args: Arguments, input: string | Dialogue, limits: Limits, observer?: Observer];

/** Whether a run would also have passed with the time and memory that its parent spared it. */
function isClearOfLimits(run: ProcessRun, parent: Parent, { seconds, megabytes }: Limits): boolean {
  const spared = run.isForked ? parent.megabytes : 0;
  return parent.lastSeconds < seconds && (run.megabytes ?? 0) + spared < megabytes;
}

/** One program's parents. Each serves one run at a time. */
class Pool {
  private readonly all: Parent[] = [];
  private readonly idle: Parent[] = [];
  private runs = 0;
  private isClosed = false;

  constructor(
    private readonly command: Command,
    private readonly forking: Forking | undefined,
    private readonly runner: Runner,
  ) {}

  /** Gives nothing if the judge must start this run itself. */
  async run(...[args, input, limits, observer]: Launch): Promise<ProcessRun | undefined> {
    const parent = this.idle.pop() ?? (await this.addParent(limits));
    if (!parent) return undefined;
    this.runs++;
    const command = withArguments({ words: [], env: {}, cwd: this.command.cwd, parent }, args);
    const run = {
      ...(await this.runner.run(command, input, limits, observer)),
      isForked: Boolean(this.forking),
    };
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
    if (this.forking) {
      const { share, least, most } = LIFETIMES[this.forking.isHashing ? "hashing" : "usual"];
      parent.runsLeft = Math.min(most, Math.max(least, share * this.runs));
    }
    if (await parent.isReady()) return parent;
    this.isClosed = true;
    return undefined;
  }
}

/** The parents of all of one command's programs. */
export class Parents {
  /** While this is off, the judge starts every run itself. */
  areOn = false;
  /** Whether any run has been forked. */
  haveForked = false;
  private readonly pools: Pool[] = [];

  constructor(private readonly runner: Runner) {
    // A parent that is still starting would hold up a Ctrl-C.
    runner.ending.addEventListener("abort", () => void this.close());
  }

  /** Gives the way to run a command. */
  launcherFor(command: Command, forking?: Forking): (...launch: Launch) => Promise<ProcessRun> {
    const { runner } = this;
    const parent = forking
      ? { ...command, env: { ...command.env, GRID_PARENT: forking.file } }
      : { ...command, words: [...SPAWNER, ...command.words] };
    const pool = IS_POSIX && !command.view ? new Pool(parent, forking, runner) : undefined;
    if (pool) this.pools.push(pool);
    return async (args, input, limits, observer) => {
      const isSmall = typeof input === "string" && input.length <= LARGE;
      const run =
        this.areOn && isSmall ? await pool?.run(args, input, limits, observer) : undefined;
      if (run?.isForked) this.haveForked = true;
      return run ?? runner.run(withArguments(command, args), input, limits, observer);
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.pools.map((pool) => pool.close()));
  }
}
