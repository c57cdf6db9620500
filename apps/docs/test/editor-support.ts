import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cutSolved, cutStarter } from "@grid/judge/internal/contest";
import { beginDialogue } from "@grid/judge/internal/dialogues";
import { parseMaze } from "@grid/maze-strategy";
import { assetOf } from "../../../test/support/variants";
import { launchInWorker } from "../editor/launch";
import { LANGUAGES } from "../editor/languages";
import { Streams } from "../editor/worker/streams";

const sourceOf = (variant, language) =>
  readFileSync(assetOf(variant, LANGUAGES[language].file), "utf8");
export const starterOf = (variant, language) => cutStarter(sourceOf(variant, language));
export const solvedOf = (variant, language) => cutSolved(sourceOf(variant, language));

/** A walk that "L" and then "U" win. */
export const shortWalk = () =>
  beginDialogue("maze", { marked: parseMaze("G#\n.."), start: { row: 1, col: 1 } });

/** The page's launcher, with `run(job, streams)` in this thread in place of a worker. */
export function launcherFor(run, translate) {
  const take = async () => {
    const worker = new EventTarget();
    const send = (data) => worker.dispatchEvent(new MessageEvent("message", { data }));
    return Object.assign(worker, { postMessage: (job) => run(job, new Streams(job, send)) });
  };
  return (source, input, seconds = 60) =>
    launchInWorker(
      { take, giveBack() {}, translate },
      { problem: "maze", source },
      new AbortController().signal,
    )(input, {
      seconds,
      megabytes: 512,
      margin: 1,
    });
}

/** What the real thing prints, given its input in a file, as the command gives it. */
export function runNatively(command, file, source, input) {
  const cwd = mkdtempSync(join(tmpdir(), "grid-editor-"));
  writeFileSync(join(cwd, file), source);
  writeFileSync(join(cwd, "in"), input);
  const stdio = [openSync(join(cwd, "in"), "r"), openSync(join(cwd, "out"), "w")];
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8" };
  const { status, error } = spawnSync(command, [file], { cwd, env, stdio: [...stdio, "ignore"] });
  stdio.forEach((fd) => closeSync(fd));
  const output = readFileSync(join(cwd, "out"), "utf8");
  rmSync(cwd, { recursive: true });
  if (error) throw error;
  return { output, verdict: status === 0 ? undefined : "RE" };
}
