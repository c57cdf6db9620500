// What tools leave in a project's folder, beside the program.
import { existsSync } from "node:fs";
import { join } from "node:path";

/** Python that was installed, and not written by the program's author. */
export const INSTALLED_PYTHON = /(^|\/)(site-packages(\/|$)|activate_this\.py$)/;

const BUILD_FOLDER =
  /^(venv|build|out|obj|dist|target|debug|release|x64|cmake-build-.*|CMakeFiles)$/i;
const TEST_FOLDER = /^(tests?|__tests__)$/i;
const TEST_FILE = /^([Tt]ests?|test_.*|Test[A-Z].*|.*[._]tests?|.*Tests?|conftest)\.\w+$/;
const NO_PROGRAM = ["module-info.java", "package-info.java", "setup.py"];

/** `path` is below `folder`, with slashes. */
export function isLeftover(folder: string, path: string): boolean {
  const folders = path.split("/");
  const name = folders.pop() as string;
  const isToolFolder = (own: string, at: number): boolean =>
    BUILD_FOLDER.test(own) ||
    TEST_FOLDER.test(own) ||
    existsSync(join(folder, ...folders.slice(0, at + 1), "pyvenv.cfg"));
  return NO_PROGRAM.includes(name) || TEST_FILE.test(name) || folders.some(isToolFolder);
}
