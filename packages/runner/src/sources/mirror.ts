import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
  unlinkSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt } from "../errors";

/** A link may lead nowhere, and Windows lets only some users link to a file. */
function tryToLink(real: string, link: string): void {
  attempt(() => symlinkSync(real, link, statSync(real).isDirectory() ? "junction" : "file"));
}

/** Makes sure that a folder has a twin below `root`, in which every name is at first a link to the real one. */
function twinOf(folder: string, root: string): string {
  const twin = dirname(folder) === folder ? join(root, "twin") : placeInMirror(folder, root);
  if (existsSync(twin)) return twin;
  mkdirSync(twin);
  for (const name of attempt(() => readdirSync(folder)) ?? [])
    tryToLink(join(folder, name), join(twin, name));
  return twin;
}

/**
 * Gives the place for a copy of `path`, among links to all that lies around the original. No folder
 * on the way to it is a link, so writing there never reaches the user's files.
 */
export function placeInMirror(path: string, root: string): string {
  const place = join(twinOf(dirname(path), root), basename(path));
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(place);
  return place;
}
