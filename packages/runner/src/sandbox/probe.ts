// Tries the sandbox with a program of our own, which reaches only for what is set up here.
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { DEFAULT_MEGABYTES } from "@grid/judge/internal/launcher";
import type { Runner } from "../processes/runner";
import { PROGRAM } from "./cell";
import type { Sandbox } from "./sandbox";
import { share } from "./share";
import { showCommand } from "./tools";

const LIMITS = { seconds: 30, megabytes: DEFAULT_MEGABYTES, margin: 1 };
const HOLDS = "holds";

const PROBE = `
const fs = require("fs");
const [secret, shown, port] = process.argv.slice(1);
const end = (text) => { fs.writeSync(1, text); process.exit(); };
if (fs.existsSync(secret)) end("a program sees the user's files");
if (!fs.existsSync(shown)) end("a program does not see its own files");
try { fs.writeFileSync(shown + "/written", ""); } catch {}
if (process.pid !== ${PROGRAM}) end("a program sees other processes");
require("net").connect(Number(port), "127.0.0.1")
  .on("connect", () => end("a program reaches the network"))
  .on("error", () => end("${HOLDS}"));`;

/** Says how the sandbox does not hold, if that is so. */
export async function findLeak(sandbox: Sandbox, runner: Runner): Promise<string | undefined> {
  const [secret, shown] = [join(runner.newFolder(), "secret"), runner.newFolder()];
  writeFileSync(secret, "");
  share(shown);
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    const { words, view } = showCommand([process.execPath], { sandbox, reads: [shown] });
    const args = ["-e", PROBE, secret, shown, `${(server.address() as AddressInfo).port}`];
    const run = await runner.run({ words: [...words, ...args], env: {}, view }, "", LIMITS);
    if (existsSync(join(shown, "written"))) return "a program can change what it may only read";
    if (run.output === HOLDS && !run.rejection) return undefined;
    return run.output || `Node does not run in it: ${run.stderrHead || run.rejection?.message}`;
  } finally {
    server.close();
  }
}
