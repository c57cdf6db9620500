// The state of Judge and Run: what is going on, and what came of it.
import { Interrupted, type Progress, type Variant } from "@grid/judge/internal";
import { computed, onUnmounted, type Ref, shallowRef } from "vue";
import { playgrounds } from "../playground/bridge";
import { type Attempt, judgeSuite, type Result, tryInput, UnfitInput } from "./attempt";
import { CannotStart } from "./greet";
import { JavaScriptWorkers } from "./javascript-workers";
import { CannotBeJudged, launchInWorker } from "./launch";
import { type Loading, PythonWorkers } from "./python-workers";
import type { Language } from "./languages";

type Action = "judge" | "run";

interface Activity {
  readonly text: string;
  /** How much is done, from 0 to 1, if that is known. */
  readonly share?: number;
}

/** Why there is no result. */
interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** Set if the same click may yet work. */
  readonly retry?: Action;
  /** Set if only the command can judge this code. */
  readonly obstacle?: { readonly source: string; readonly line?: number };
}

const loading = shallowRef<Loading>();
/** These outlive the editor, so Python is ready at once on the next problem's page. */
const WORKERS = {
  python: new PythonWorkers((now) => (loading.value = now)),
  javascript: new JavaScriptWorkers(),
};

const megabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(1);

function describe(action: Action, progress?: Progress): Activity {
  if (loading.value === "starting") return { text: "Starting Python…" };
  if (loading.value) {
    const { bytes, total } = loading.value;
    const text = `Downloading Python: ${megabytes(bytes)} of ${megabytes(total)} MB`;
    return { text, share: bytes / total };
  }
  if (action === "run" || !progress) return { text: "Running…" };
  if (progress.stage !== "testing")
    return { text: `${progress.failure.verdict}. Shrinking the case; Stop shows it as it is.` };
  const { done, total, name } = progress;
  return { text: `Case ${done + 1} of ${total}: ${name}`, share: done / total };
}

function tryPlayground(attempt: Attempt): Promise<Result> {
  const found = playgrounds[attempt.variant.problem.name]?.read();
  if (!found || "error" in found) throw new UnfitInput(found?.error ?? "it has not loaded");
  return tryInput(attempt, found.input, found.options);
}

function explain(error: unknown, action: Action, source: string): Notice {
  if (error instanceof CannotBeJudged) {
    const text = `This code cannot be judged here: ${error.message}.`;
    return { text, obstacle: { source, line: error.line } };
  }
  if (error instanceof Interrupted) return { text: "Stopped." };
  const { message } = error as Error;
  if (error instanceof UnfitInput)
    return { text: `The playground's input cannot be run: ${message}.`, isError: true };
  const text = error instanceof CannotStart ? message : `The judge itself failed: ${message}.`;
  return { text, isError: true, retry: action };
}

interface Attempts {
  /** There is one while code runs. */
  readonly activity: Readonly<Ref<Activity | undefined>>;
  readonly result: Ref<(Result & { source: string }) | undefined>;
  readonly notice: Ref<Notice | undefined>;
  start(action: Action, source: string): Promise<void>;
  stop(): void;
  clear(): void;
}

export function useAttempts(variant: Ref<Variant>, language: Ref<Language>): Attempts {
  const running = shallowRef<{ action: Action; stop: AbortController }>();
  const progress = shallowRef<Progress>();
  const result = shallowRef<Result & { source: string }>();
  const notice = shallowRef<Notice>();

  function clear(): void {
    result.value = notice.value = progress.value = undefined;
  }

  async function start(action: Action, source: string): Promise<void> {
    if (running.value) return;
    clear();
    const stop = new AbortController();
    running.value = { action, stop };
    const attempt: Attempt = {
      variant: variant.value,
      language: language.value,
      launch: launchInWorker(
        WORKERS[language.value],
        { problem: variant.value.problem.name, source },
        stop.signal,
      ),
      onProgress: (now) => (progress.value = now),
    };
    try {
      result.value = {
        ...(await (action === "judge" ? judgeSuite : tryPlayground)(attempt)),
        source,
      };
    } catch (error) {
      notice.value = explain(error, action, source);
    }
    running.value = undefined;
  }

  const stop = (): void => running.value?.stop.abort();
  onUnmounted(stop);
  const activity = computed(() => running.value && describe(running.value.action, progress.value));
  return { activity, result, notice, start, stop, clear };
}
