// The modules that a program can `require` or `import`.
import events from "events";
import { basename, dirname, extname, isAbsolute, join, normalize, resolve } from "pathe";
import { IMPORT } from "../protocol";
import { Buffer } from "./node-bytes";
import { createFs, FOLDER, PROGRAM } from "./node-fs";
import { missing, only, untouchable } from "./node-missing";
import { createReadline } from "./node-readline";
import type { Streams } from "./streams";

const path = {
  ...{ basename, dirname, extname, isAbsolute, join, normalize, sep: "/" },
  resolve: (...parts: string[]) => resolve(FOLDER, ...parts),
};

/** Node's other modules. To load one does nothing, so only its use is an obstacle. */
const OTHERS = new Set(
  `assert assert/strict async_hooks child_process cluster constants crypto dgram diagnostics_channel
  dns dns/promises domain fs/promises http http2 https inspector inspector/promises module net
  path/posix path/win32 perf_hooks punycode querystring repl stream stream/consumers stream/promises
  stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8
  vm wasi worker_threads zlib node:sea node:sqlite node:test node:test/reporters`.split(/\s+/),
);

/** The names that a file has beside the globals. `given` holds the modules that are globals too. */
export function createLocals(
  streams: Streams,
  given: Record<string, object>,
  isModule?: boolean,
): Record<string, unknown> {
  const modules: Record<string, object> = {
    ...given,
    ...createReadline(streams),
    buffer: { Buffer },
    events,
    fs: createFs(streams),
    os: { EOL: "\n", platform: () => "linux" },
    path,
  };
  const nameOf = (id: string): string => id.replace(/^node:/, "");
  const isHere = (id: string): boolean => Object.hasOwn(modules, nameOf(id));

  const module = { exports: {} };
  const require = (id: string): object => {
    if (isHere(id)) return only(streams, nameOf(id), modules[nameOf(id)]);
    const isNodes = OTHERS.has(id) || OTHERS.has(nameOf(id));
    return (isNodes ? untouchable : missing)(streams, `the module "${id}"`);
  };
  require.main = module;
  const now = (id: string): object =>
    only(streams, nameOf(id), { ...(isHere(id) && modules[nameOf(id)]), default: require(id) });
  const meta = { url: `file://${PROGRAM}`, filename: PROGRAM, dirname: FOLDER };
  const imports = {
    [IMPORT]: Object.assign(async (id: string) => now(id), {
      now,
      meta: only(streams, "import.meta", meta),
    }),
  };
  if (isModule) return imports;
  const { exports } = module;
  return { ...imports, exports, require, module, __filename: PROGRAM, __dirname: FOLDER };
}
