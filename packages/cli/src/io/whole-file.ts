import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { errorCode } from "@grid/runner";

/** The file may be written but not replaced: it is mounted, or it or its folder is someone else's. */
const IRREPLACEABLE = ["EACCES", "EPERM", "EBUSY", "EROFS"];

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** write-file-atomic will not do: it takes a short write for a whole one, and renames it. */
function replace(path: string, content: string | Uint8Array, old?: Stats): void {
  const draft = join(dirname(path), `.grid-${process.pid}-${Date.now()}.tmp`);
  const fd = openSync(draft, "wx", old?.mode);
  try {
    try {
      if (old) {
        fchownSync(fd, old.uid, old.gid);
        fchmodSync(fd, old.mode);
      }
      writeFileSync(fd, content);
      fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The file keeps its blocks until the end, so the old content fits back in even on a full disk. */
function overwrite(path: string, content: string | Uint8Array): void {
  let kept: string | Uint8Array = readFileSync(path);
  try {
    writeFileSync(path, content, { flag: "r+" });
    kept = content;
  } finally {
    if (kept !== content) writeFileSync(path, kept, { flag: "r+" });
    truncateSync(path, Buffer.byteLength(kept));
  }
}

/**
 * Writes all of `content` or, if that fails, leaves what was there. Links, the owner and the mode
 * are kept, and a device or a pipe is simply written to.
 */
export function writeWholeFile(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old) return replace(followLinks(path), content);
  if (!old.isFile()) return writeFileSync(path, content);
  // A rename would get past a file's being read-only, and would part it from its other names.
  accessSync(path, constants.W_OK);
  if (old.nlink > 1) return overwrite(path, content);
  try {
    replace(followLinks(path), content, old);
  } catch (error) {
    if (!IRREPLACEABLE.includes(errorCode(error) ?? "")) throw error;
    overwrite(path, content);
  }
}
