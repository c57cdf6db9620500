import { type Dialogue, Interrupted, type Limits, outputMegabytes } from "@grid/judge/internal";
import { tryToRemove, type Workspace } from "../workspace";
import { Pipes } from "./pipes";
import { ProcessTree } from "./process-tree";
import { FILE_MEGABYTES, Quota, TOO_MANY_FILES } from "./quota";
import { start } from "./start";
import { type Observer, type ProcessRun, supervise } from "./supervise";

export interface Command {
  readonly words: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  /** Where it runs. The default is the run's own folder, which is fresh and empty. */
  readonly cwd?: string;
}

/** What one run after another can share. */
interface Lane {
  readonly pipes: Pipes;
  readonly strangers: Set<string>;
}

/** Before version 10, .NET cannot start under a limit on the size of files without this. */
const FOR_DOTNET = { DOTNET_EnableWriteXorExecute: "0" };

/** Runs commands, any number side by side, and kills them when the workspace ends. */
export class Runner {
  private readonly freeLanes: Lane[] = [];
  /** Replaced each time that the disk is found full, which voids all the runs then under way. */
  private diskError?: unknown;

  constructor(private readonly workspace: Workspace) {}

  /** Throws, and gives no run, if the machine may have caused its outcome. */
  async run(
    command: Command,
    input: string | Dialogue,
    limits: Limits,
    observer?: Observer,
  ): Promise<ProcessRun> {
    const { ending, newFolder } = this.workspace;
    if (ending.aborted) throw new Interrupted();
    const [folder, earlierError] = [newFolder(), this.diskError];
    try {
      const run = await this.runWith(folder, command, input, limits, observer);
      this.checkDisk();
      if (this.diskError !== earlierError && run.rejection !== TOO_MANY_FILES) throw this.diskError;
      return run;
    } finally {
      tryToRemove(folder);
    }
  }

  private readonly checkDisk = (): void => {
    try {
      this.workspace.assertRoom();
    } catch (error) {
      this.diskError = error;
    }
  };

  private async runWith(
    folder: string,
    { words, env, cwd = folder }: Command,
    input: string | Dialogue,
    limits: Limits,
    observer?: Observer,
  ): Promise<ProcessRun> {
    const { ending, newFolder } = this.workspace;
    const lane = this.freeLanes.pop() ?? { pipes: new Pipes(newFolder()), strangers: new Set() };
    const connection = lane.pipes.connect(typeof input === "string" ? input : undefined);
    const allowance = {
      memoryMegabytes: limits.megabytes,
      fileMegabytes: Math.max(FILE_MEGABYTES, outputMegabytes(input)),
    };
    const child = await start(words, allowance, {
      stdio: connection.stdio,
      env: { ...FOR_DOTNET, ...env, TMPDIR: folder, TMP: folder, TEMP: folder },
      cwd,
    });
    const tree = new ProcessTree(child.pid as number, lane.strangers);

    let wasCut = false;
    const cut = (): void => {
      wasCut = true;
      tree.kill({ hasExited: child.exitCode !== null || child.signalCode !== null });
    };
    ending.addEventListener("abort", cut);
    const timer = limits.deadline && setTimeout(cut, Math.max(0, limits.deadline - Date.now()) + 1);
    const streams = connection.attach(child);
    const subject = {
      child,
      streams,
      tree,
      quota: new Quota(folder),
      observer,
      onSample: this.checkDisk,
    };
    const { run, isDrained } = await supervise(subject, input, limits);
    clearTimeout(timer);
    ending.removeEventListener("abort", cut);

    // A process that got away may still hold the lane's pipes.
    if (isDrained) this.freeLanes.push(lane);
    if (wasCut) throw new Interrupted();
    return run;
  }
}
