import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { UsageError } from "../../errors";
import { findProgram } from "../processes/find-program";
import type { Language, Tool } from "./languages";

/** The words that start it from any folder, or nothing if it is missing or does not work. */
function tryToFind([name, ...args]: string[], { locate }: Tool): string[] | undefined {
  const path = findProgram(name);
  if (!path) return undefined;
  if (!locate) return [/[\\/]/.test(name) ? resolve(name) : name, ...args];
  const { status, stdout } = spawnSync(path, locate, { encoding: "utf8", timeout: 30_000 });
  return status === 0 ? [stdout.trim() || path] : undefined;
}

export function findTool(tool: Tool, { title, install }: Language): string[] {
  const { names, variable } = tool;
  const chosen = variable && process.env[variable]?.trim();
  // The variable may hold a path with blanks in it, or a command such as "ccache g++".
  const candidates = chosen ? [[chosen], chosen.split(/\s+/)] : names.map((name) => [name]);
  for (const candidate of candidates) {
    const words = tryToFind(candidate, tool);
    if (words) return words;
  }
  const missing = chosen ? `"${chosen}", which ${variable} names,` : names[0];
  const other = variable ? `, or set ${variable} to your compiler` : "";
  throw new UsageError(`${missing} was not found; to judge ${title}, install ${install}${other}`);
}
