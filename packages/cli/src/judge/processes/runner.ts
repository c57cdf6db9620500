import { type Dialogue, Interrupted, type Limits } from "@grid/judge/internal";
import { tryToRemove, type Workspace } from "../workspace";
import { Pipes } from "./pipes";
import { ProcessTree } from "./process-tree";
import { start } from "./start";
import { type Observer, type ProcessRun, supervise } from "./supervise";

export interface Command {
  readonly words: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Gives every run a fresh, empty working folder, instead of the current one. */
  readonly isIsolated?: boolean;
}

/** What one run after another can share. */
interface Lane {
  readonly pipes: Pipes;
  readonly strangers: Set<string>;
}

/** Runs commands, any number side by side, and kills them when the workspace ends. */
export class Runner {
  private readonly freeLanes: Lane[] = [];

  constructor(private readonly workspace: Workspace) {}

  async run(
    { words, env, isIsolated }: Command,
    input: string | Dialogue,
    limits: Limits,
    observer?: Observer,
  ): Promise<ProcessRun> {
    const { ending, newFolder } = this.workspace;
    if (ending.aborted) throw new Interrupted();
    const lane = this.freeLanes.pop() ?? { pipes: new Pipes(newFolder()), strangers: new Set() };
    const connection = lane.pipes.connect(typeof input === "string" ? input : undefined);
    const cwd = isIsolated ? newFolder() : undefined;
    const child = await start(words, { stdio: connection.stdio, env, cwd });
    const tree = new ProcessTree(child.pid as number, lane.strangers);

    let wasCut = false;
    const cut = (): void => {
      wasCut = true;
      tree.kill({ hasExited: child.exitCode !== null || child.signalCode !== null });
    };
    ending.addEventListener("abort", cut);
    const timer = limits.deadline && setTimeout(cut, Math.max(0, limits.deadline - Date.now()) + 1);
    const subject = { child, streams: connection.attach(child), tree, observer };
    const { run, isDrained } = await supervise(subject, input, limits);
    clearTimeout(timer);
    ending.removeEventListener("abort", cut);

    if (cwd) tryToRemove(cwd);
    // A process that got away may still hold the lane's pipes.
    if (isDrained) this.freeLanes.push(lane);
    if (wasCut) throw new Interrupted();
    return run;
  }
}
