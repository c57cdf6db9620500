import type { Greeting } from "./protocol";

/** Python takes a few seconds, and says nothing if it fails in some ways. */
const LONGEST_START_MS = 120_000;

/** Its message is for the user, who can try again. */
export class CannotStart extends Error {}

/** Gives a new worker back once it has said that it is ready. */
export function greet(worker: Worker, language: string): Promise<Worker> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Worker>((resolve, reject) => {
    const fail = (reason = "the browser refused its worker"): void => {
      worker.terminate();
      reject(new CannotStart(`${language} could not be started: ${reason}.`));
    };
    timer = setTimeout(fail, LONGEST_START_MS, "it did not answer");
    worker.onerror = ({ message }) => fail(message);
    worker.onmessage = ({ data }: MessageEvent<Greeting>) => {
      worker.onmessage = worker.onerror = null;
      if (data.error) fail(data.error);
      else resolve(worker);
    };
  }).finally(() => clearTimeout(timer));
}
