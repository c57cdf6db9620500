// Takes Pyodide's files, says when Python is ready, and then runs one job after another.
import type { Greeting, Job, PythonFiles } from "../protocol";
import { Python } from "./python";
import { Streams } from "./streams";

const FOLDER = "file:///pyodide/";

async function start(files: PythonFiles): Promise<Python> {
  const load = (name: keyof PythonFiles): Promise<unknown> =>
    import(
      /* @vite-ignore */ URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }))
    );
  // Pyodide can only be told addresses. This also frees the host from knowing the file types.
  globalThis.fetch = async (url) =>
    new Response(files[`${url}`.slice(FOLDER.length) as keyof PythonFiles], {
      headers: { "content-type": "application/wasm" },
    });
  // Given a broken file, Pyodide would wait forever.
  if (!WebAssembly.validate(files["pyodide.asm.wasm"]))
    throw new Error("its download is damaged, or this browser is too old for it");
  const { loadPyodide } = (await load("pyodide.mjs")) as typeof import("pyodide");
  const { default: createPyodideModule } = (await load("pyodide.asm.mjs")) as { default: never };
  return new Python(await loadPyodide({ indexURL: FOLDER, createPyodideModule }));
}

onmessage = async ({ data }: MessageEvent<PythonFiles>) => {
  try {
    const python = await start(data);
    onmessage = ({ data: job }: MessageEvent<Job>) =>
      python.run(job.source, new Streams(job, (printed) => postMessage(printed)));
    postMessage({} satisfies Greeting);
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Greeting);
  }
};
