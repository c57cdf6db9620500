import { python } from "virtual:editor-assets";
import { withBase } from "vitepress";
import { PYTHON_FILES, type PythonFiles } from "./protocol";

/** A connection that has brought nothing for this long is given up. */
const STALLED_MS = 30_000;

/** `onProgress` counts bytes as they are once unpacked, which no header of the host's would tell. */
export async function downloadPython(
  stop: AbortSignal,
  onProgress: (bytes: number, total: number) => void,
): Promise<PythonFiles> {
  const controller = new AbortController();
  const { signal } = controller;
  const abort = (): void => controller.abort(new Error("the connection has stalled"));
  let timer = setTimeout(abort, STALLED_MS);
  let received = 0;

  async function download(name: string): Promise<[string, ArrayBuffer]> {
    const response = await fetch(withBase(`/${python.folder}${name}`), { signal });
    if (!response.ok || !response.body) throw new Error(`${name} gave status ${response.status}`);
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, next) {
        clearTimeout(timer);
        timer = setTimeout(abort, STALLED_MS);
        onProgress((received += chunk.length), python.bytes);
        next.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body.pipeThrough(counter, { signal })).arrayBuffer();
    return [name, bytes];
  }

  stop.addEventListener("abort", abort, { signal });
  onProgress(0, python.bytes);
  try {
    return Object.fromEntries(await Promise.all(PYTHON_FILES.map(download))) as PythonFiles;
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    // One file has failed, so the others are of no use.
    abort();
  }
}
