import * as runner from "@grid/runner";
import { note } from "../io/output";
import type { JudgeFlags } from "./flags";

export function openWorkshop(workspace: runner.Workspace, flags: JudgeFlags): runner.Workshop {
  const { memoryLimit: megabytes, encoding, entry: entries = [] } = flags;
  return runner.openWorkshop(workspace, { megabytes, encoding, entries });
}

/** The same workshop with a sandbox, if the flags ask for one. It hides the `secrets` and the flags' paths. */
export async function enclose(
  workshop: runner.Workshop,
  { sandbox: isAsked, tests = [], out = "" }: JudgeFlags,
  secrets: readonly string[],
  wayOut: string,
): Promise<runner.Workshop> {
  if (!isAsked) return workshop;
  const enclosed = await runner.enclose(workshop, [...secrets, ...tests, out], wayOut);
  if (process.env.PYTHONPATH)
    note(
      "PYTHONPATH does not reach the sandbox; put its modules in a virtual environment, and name that in PYTHON",
    );
  return enclosed;
}
