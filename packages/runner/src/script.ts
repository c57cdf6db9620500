// A command line as a script, which runs it in the current folder from wherever it is started.
import { quoteForShell } from "./shell";

export interface Script {
  readonly path: string;
  readonly text: string;
  /** The command line that starts it. */
  readonly command: string;
}

const [SHELL, BATCH] = [".sh", ".cmd"];
export const SCRIPT_ENDINGS = [SHELL, BATCH];

function forPosix(line: string, path: string): Script {
  const text = `#!/bin/sh\ncd ${quoteForShell(process.cwd())} || exit\n${line}\n`;
  // With `sh`, it also starts from a disk that runs no programs.
  return { path, text, command: `sh ${quoteForShell(path.replace(/^[-+]/, "./$&"))}` };
}

function forWindows(line: string, path: string): Script {
  // Unlike `cd`, `pushd` takes a network path. In a batch file, `%` must be doubled even inside quotes.
  const body = [`pushd ${quoteForShell(process.cwd())} || exit /b`, line].map((step) =>
    step.replaceAll("%", "%%"),
  );
  // A batch file is read in the console's code page, and this one is UTF-8.
  const codePage = /[^ -~]/.test(body.join("")) ? ["chcp 65001 >nul"] : [];
  const lines = ["@echo off", "setlocal DisableDelayedExpansion", ...codePage, ...body];
  // PowerShell would only print a quoted path, and without `call`, `cmd` may drop the quotes.
  return { path, text: `${lines.join("\r\n")}\r\n`, command: `cmd /c call ${quoteForShell(path)}` };
}

/** `stem` is the script's path without its ending. */
export function scriptFor(line: string, stem: string): Script {
  return process.platform === "win32"
    ? forWindows(line, stem + BATCH)
    : forPosix(line, stem + SHELL);
}
