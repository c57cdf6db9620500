// A program of its own: a parent that starts any command afresh for each run. To start a process
// holds Node up for a time that grows with its memory, so a small one does it for the judge. The
// command inherits its limits. processes/parent.ts is the other end.
import { spawn } from "node:child_process";
import { closeSync, openSync, readSync, writeSync } from "node:fs";
import { constants } from "node:os";

const JUDGE = 3;
const STREAM_FLAGS = ["r", "a", "w"];

const [file, ...args] = process.argv.slice(2);
const inherited = { ...process.env };
const request = Buffer.alloc(65536);

function serve(): void {
  const length = readSync(JUDGE, request);
  if (length === 0) return;
  const [cwd, folder, ...rest] = request.toString("utf8", 0, length).split("\0");
  const stdio = STREAM_FLAGS.map((flags, at) => openSync(rest[at], flags));
  const PWD = cwd === folder ? folder : inherited.PWD;
  const env = { ...inherited, PWD, TMPDIR: folder, TMP: folder, TEMP: folder };
  const startedAt = performance.now();
  const words = [...args, ...rest.slice(stdio.length)];
  const options = { stdio, cwd, env, detached: true };
  // The judge starts a program through a shell, which has its own way to say that it cannot.
  const direct = spawn(file, words, options).on("error", () => {});
  const child = direct.pid
    ? direct
    : spawn("/bin/sh", ["-c", 'exec "$@"', "sh", file, ...words], options);
  stdio.forEach((fd) => closeSync(fd));
  writeSync(JUDGE, child.pid ? `started ${child.pid}\n` : "failed\n");
  child.on("exit", (code, signal) => {
    const ending = signal ? -constants.signals[signal] : code;
    writeSync(JUDGE, `ended ${ending} ${(performance.now() - startedAt) / 1000}\n`);
    serve();
  });
}

writeSync(JUDGE, "ready\n");
serve();
