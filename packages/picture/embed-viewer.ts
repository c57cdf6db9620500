// Supplies the module that src/replay-bundle.d.ts declares.
import { buildSync, type Plugin } from "esbuild";
import { fileURLToPath } from "node:url";

const NAME = /^\.\/replay-bundle$/;

function writeModule(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL("src/viewer/replay.ts", import.meta.url))],
    bundle: true,
    minify: true,
    target: "es2022",
    outdir: "unused",
    write: false,
  });
  const [script, style] = [".js", ".css"].map((ending) =>
    JSON.stringify(outputFiles.find(({ path }) => path.endsWith(ending))?.text.trim()),
  );
  return `export const REPLAY_SCRIPT = ${script};\nexport const REPLAY_STYLE = ${style};\n`;
}

export const embedViewerInBuild: Plugin = {
  name: "embed-viewer",
  setup(build) {
    build.onResolve({ filter: NAME }, ({ path }) => ({ path, namespace: "viewer" }));
    build.onLoad({ filter: NAME, namespace: "viewer" }, () => ({ contents: writeModule() }));
  },
};

const VITE_ID = "\0replay-bundle";

export const embedViewerInTests = {
  name: "embed-viewer",
  resolveId: (name: string): string | undefined => (NAME.test(name) ? VITE_ID : undefined),
  load: (id: string): string | undefined => (id === VITE_ID ? writeModule() : undefined),
};
