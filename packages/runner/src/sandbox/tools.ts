// What must be seen for a tool to work, wherever it is installed.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { Trouble } from "../errors";
import { findProgram } from "../processes/find-program";
import { listJavaSettings } from "./mounts";
import type { View } from "./sandbox";

/** What a tool needs of the folder above its `bin`. The rest may be the user's, as in ~/.cargo. */
const TOOL_FOLDERS = /^(bin|lib.*|include|conf|release|build\.txt|.*-linux-gnu)$/;
/** Their `bin` and `lib` hold a user's own things. */
const isPersonal = (prefix: string): boolean =>
  [homedir(), join(homedir(), ".local")].includes(prefix);
/** A compiler's flag that has a path joined to it. */
const BEFORE_PATH = /^(-[IL]|-isystem|-idirafter)?/;

function listInstalled(program: string): string[] {
  const prefix = dirname(dirname(program));
  if (basename(dirname(program)) !== "bin" || isPersonal(prefix)) return [program];
  const names = readdirSync(prefix).filter((name) => TOOL_FOLDERS.test(name));
  return names.map((name) => join(prefix, name)).filter(existsSync);
}

/** A program keeps the name by which it was found, since some act by that name or its folder. */
function withProgram(view: View, path: string): View {
  const real = realpathSync(path);
  const settings = /^javac?$/.test(basename(real)) ? listJavaSettings() : [];
  const links = { ...view.links };
  let name = path;
  for (; lstatSync(name).isSymbolicLink(); name = followLink(name)) links[name] = real;
  if (name !== real) links[name] = real;
  return {
    ...view,
    reads: [...view.reads, ...listInstalled(real), ...settings],
    links,
    path: [...(view.path ?? []), dirname(path)],
  };
}

const followLink = (path: string): string =>
  resolve(realpathSync(dirname(path)), readlinkSync(path));

/** Adds the programs and files that a command names, and gives its words as they work from any folder. */
export function showCommand(words: readonly string[], view: View): { words: string[]; view: View } {
  const placed = words.map((word, at) => {
    const [flag] = BEFORE_PATH.exec(word) as RegExpExecArray;
    const named = word.slice(flag.length);
    const isFile = at > 0 && existsSync(named);
    // A later word may be a program too, as in "ccache g++".
    const program = isFile || flag ? undefined : findProgram(word);
    if (program) view = withProgram(view, program);
    if (!isFile) return at === 0 && program ? program : word;
    const path = realpathSync(named);
    if (view.sandbox.mounts.secrets.includes(path)) {
      throw new Trouble(
        `the sandbox cannot show ${named}, which "${words.join(" ")}" names, since your own files lie there; give what is needed a folder of its own`,
      );
    }
    const links = path === resolve(named) ? view.links : { ...view.links, [resolve(named)]: path };
    view = { ...view, reads: [...view.reads, path], links };
    return flag + path;
  });
  return { words: placed, view };
}

/** Adds what a tool has said that it needs: a path or a `NAME=value` on each line. */
export function showNeeds(lines: readonly string[], view: View): View {
  const settings = lines.map((line) => /^([A-Z]+)=(.*)/.exec(line)?.slice(1));
  return {
    ...view,
    reads: [...view.reads, ...lines.filter((line) => line.startsWith("/") && existsSync(line))],
    variables: { ...view.variables, ...Object.fromEntries(settings.filter((pair) => !!pair)) },
  };
}
