import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assetOf, variantNamed } from "../../../../test/support/variants";
import { buildPackage, readValidator } from "../../src/export/build-package";
import { FORMATS } from "../../src/export/formats";
import { folderWith } from "../support";

export function packageOf(name, format = "icpc", seed = 1) {
  return buildPackage(variantNamed(name), { assets: assetOf(name), format: FORMATS[format], seed });
}

/** The inputs and answers of a package, in the order that a contest system runs them. */
export function testsOf(files) {
  return Object.keys(files)
    .filter((path) => path.endsWith(".in"))
    .sort()
    .map((path) => ({ path, input: files[path], answer: files[path.replace(/in$/, "ans")] }));
}

const compiled = new Map();

/** Compiles a validator as it is exported: alone in a folder. Undefined behavior is a crash. */
export function compile(variant, kind) {
  const path = assetOf(variant, `check_${kind}.cpp`);
  if (!compiled.has(path)) {
    const cwd = folderWith({ "alone.cpp": readValidator(path) });
    const checks = "-D_GLIBCXX_ASSERTIONS -fsanitize=undefined -fsanitize-undefined-trap-on-error";
    const flags = `-std=c++14 -O1 -Wall -Wextra -Werror ${checks} alone.cpp -o run`;
    execFileSync(process.env.CXX ?? "g++", flags.split(" "), { cwd });
    compiled.set(path, join(cwd, "run"));
  }
  return compiled.get(path);
}

const feedback = folderWith();

const FEEDBACK_FILES = ["judgemessage.txt", "nextpass.in", "secret.txt"];

/** Sets up one call of an output validator, and gives its arguments. `secret` is from a pass before. */
export function prepare({ input, answer = "", secret }) {
  for (const name of FEEDBACK_FILES) rmSync(join(feedback, name), { force: true });
  if (secret) writeFileSync(join(feedback, "secret.txt"), secret);
  writeFileSync(join(feedback, "in"), input);
  writeFileSync(join(feedback, "ans"), answer);
  return [join(feedback, "in"), join(feedback, "ans"), `${feedback}/`, "case_sensitive"];
}

export function readFeedback() {
  const [message, next, secret] = FEEDBACK_FILES.map((name) => join(feedback, name)).map((path) =>
    existsSync(path) ? readFileSync(path, "latin1") : undefined,
  );
  return { message, next, secret, rule: /\[([a-z-]+)\]\n$/.exec(message ?? "")?.[1] };
}

/** Runs an output validator on a whole output. */
export function validate(variant, { output, ...pass }) {
  const options = { input: Buffer.from(output), encoding: "latin1" };
  const { status, stdout } = spawnSync(compile(variant, "output"), prepare(pass), options);
  return { status, stdout, ...readFeedback() };
}

/** Opens both ends of a blocking pipe, which a plain function can wait on. */
function openPipe(path) {
  if (!existsSync(path)) execFileSync("mkfifo", [path]);
  const keeper = openSync(path, "r+");
  const ends = ["r", "w"].map((mode) => openSync(path, mode));
  closeSync(keeper);
  return ends;
}

/** Starts one pass of the maze's interactor. The caller closes the solution's ends of the pipes. */
export function startInteractor(pass) {
  const repliesPath = join(feedback, "replies");
  const [movesIn, movesOut] = openPipe(join(feedback, "moves"));
  const [repliesIn, repliesOut] = openPipe(repliesPath);
  const stdio = [movesIn, repliesOut, "inherit"];
  const exited = once(spawn(compile("maze", "output"), prepare(pass), { stdio }), "exit");
  for (const fd of [movesIn, repliesOut]) closeSync(fd);
  return { movesOut, repliesIn, repliesPath, exited };
}
