import { onUnmounted, type Ref, shallowRef, watch } from "vue";
import type { Preview, Question } from "./preview";
import PreviewWorker from "./preview-worker?worker&inline";

/** A half-typed word is not yet a mistake. */
const PAUSE_MS = 250;

/** Some shapes take seconds to make an input of, or to be refused, so a worker does that. */
export function usePreview(question: Readonly<Ref<Question>>): Readonly<Ref<Preview | undefined>> {
  const shown = shallowRef<Preview>();
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isBusy = false;

  function answer(found: Preview): void {
    [shown.value, isBusy] = [found, false];
  }
  function ask(): void {
    worker ??= new PreviewWorker();
    worker.onmessage = ({ data }: MessageEvent<Preview>) => answer(data);
    worker.onerror = ({ message }) => answer({ advice: [], inputs: [], fault: { message } });
    const { input, shape } = question.value;
    worker.postMessage({ input, shape } satisfies Question);
    isBusy = true;
  }
  function cancel(): void {
    clearTimeout(timer);
    if (!isBusy) return;
    worker?.terminate();
    [worker, isBusy] = [undefined, false];
  }

  watch([() => question.value.input, () => question.value.shape], () => {
    cancel();
    timer = setTimeout(ask, PAUSE_MS);
  });
  ask();
  onUnmounted(() => (cancel(), worker?.terminate()));
  return shown;
}
