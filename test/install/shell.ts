import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** As in a user's own shell: nothing is left over from the npm script that started the tests. */
const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cafile|cache)$)|INIT_CWD|NODE_ENV|NODE_PATH|VITEST)/.test(name),
  ),
);
cleanEnv.PATH = process.env.PATH.split(":")
  .filter((folder) => !folder.endsWith("node_modules/.bin"))
  .join(":");

/** Runs a command, and gives all that it printed. A failure throws with that text. */
export async function run(cwd, [file, ...args], env = {}) {
  try {
    const { stdout, stderr } = await promisify(execFile)(file, args, {
      cwd,
      env: { ...cleanEnv, ...env },
      maxBuffer: 2 ** 26,
    });
    return stdout + stderr;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}
