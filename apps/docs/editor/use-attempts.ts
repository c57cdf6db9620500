// The state of a run in the browser: what is going on, and what came of it.
import { isGridError } from "@grid/grid-io";
import { plural, wordError } from "@grid/grid-io/internal/text";
import { Interrupted, type Progress } from "@grid/judge/internal";
import { computed, onUnmounted, type Ref, shallowRef } from "vue";
import { type Fault, type Result, type Tools, Unfit } from "./attempt";
import { CannotStart } from "./greet";
import { JavaScriptWorkers } from "./javascript-workers";
import { CannotBeJudged, launchInWorker, TooBusy } from "./launch";
import { type Loading, PythonWorkers } from "./python-workers";

export interface Activity {
  readonly text: string;
  /** How much is done, from 0 to 1, if that is known. */
  readonly share?: number;
}

/** Why there is no result. */
export interface Notice {
  readonly text: string;
  /** Lines that must keep their columns, such as an input. */
  readonly details?: string;
  readonly isError?: boolean;
  /** Set if the same click may yet work. */
  readonly mayPass?: boolean;
  readonly fault?: Fault;
}

const loading = shallowRef<Loading>();
/** These outlive the editor, so Python is ready at once on the next problem's page. */
const WORKERS = {
  python: new PythonWorkers((now) => (loading.value = now)),
  javascript: new JavaScriptWorkers(),
};

const megabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(1);

function describe(progress?: Progress): Activity {
  if (loading.value === "starting") return { text: "Starting Python…" };
  if (loading.value) {
    const { bytes, total } = loading.value;
    const text = `Downloading Python: ${megabytes(bytes)} of ${megabytes(total)} MB`;
    return { text, share: bytes / total };
  }
  if (!progress) return { text: "Running…" };
  if (progress.stage !== "testing")
    return { text: `${progress.failure.verdict}. Shrinking the case; Stop shows it as it is.` };
  const { done, total, name } = progress;
  return { text: `Case ${done + 1} of ${total}: ${name}`, share: done / total };
}

function explain(error: unknown, source: string, progress?: Progress): Notice {
  const { message } = error as Error;
  if (error instanceof CannotBeJudged) {
    const fault = { source, line: error.line, needsCommand: true };
    return { text: `This code cannot be judged here: ${message}.`, fault };
  }
  if (error instanceof TooBusy) return { text: message, isError: true, mayPass: true };
  if (error instanceof Interrupted) {
    const done = progress?.stage === "testing" ? progress.done : 0;
    return {
      text: done > 0 ? `Stopped. No mistake had shown in ${plural(done, "case")}.` : "Stopped.",
    };
  }
  if (error instanceof Unfit) return { text: message, isError: true, fault: error.fault };
  if (isGridError(error)) {
    const [first, ...rest] = wordError(error).split("\n");
    const details = rest.join("\n").replace(/^\n+/, "");
    return { text: `There is no verdict: ${first}.`, details, isError: true };
  }
  const text = error instanceof CannotStart ? message : `The judge itself failed: ${message}.`;
  return { text, isError: true, mayPass: true };
}

interface Attempts {
  /** There is one while code runs. */
  readonly activity: Readonly<Ref<Activity | undefined>>;
  readonly result: Readonly<Ref<(Result & { source: string }) | undefined>>;
  readonly notice: Readonly<Ref<Notice | undefined>>;
  /** That of the result or of the notice. */
  readonly fault: Readonly<Ref<Fault | undefined>>;
  /** `source` is the program under test. */
  start(source: string, work: (tools: Tools) => Promise<Result>): Promise<void>;
  stop(): void;
  clear(): void;
}

export function useAttempts(): Attempts {
  const running = shallowRef<AbortController>();
  const progress = shallowRef<Progress>();
  const result = shallowRef<Result & { source: string }>();
  const notice = shallowRef<Notice>();
  const stop = (): void => running.value?.abort();

  function clear(): void {
    result.value = notice.value = progress.value = undefined;
  }

  async function start(source: string, work: (tools: Tools) => Promise<Result>): Promise<void> {
    if (running.value) return;
    clear();
    const { signal } = (running.value = new AbortController());
    const tools: Tools = {
      launcherFor: (language, program) => launchInWorker(WORKERS[language], program, signal),
      onProgress: (now) => (progress.value = now),
    };
    try {
      result.value = { ...(await work(tools)), source };
    } catch (error) {
      notice.value = explain(error, source, progress.value);
    }
    // A reference may still be at work on a case that no longer matters.
    stop();
    running.value = undefined;
  }

  onUnmounted(stop);
  const activity = computed(() => running.value && describe(progress.value));
  const fault = computed(() => {
    if (!result.value) return notice.value?.fault;
    const { source, line, report } = result.value;
    return { source, line, isSyntax: report.verdict === "CE" };
  });
  return { activity, result, notice, fault, start, stop, clear };
}
