// Reads a zip's table of contents. A file is unpacked only when it is asked for.
import { closeSync, constants, createWriteStream, openSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import type { Entry as Packed, ZipFile } from "yauzl";
import { UsageError } from "../errors";
import { type Entry, inOrder, readName } from "./entry";

const MOST_ENTRIES = 100_000;
/** How deep folders may lie in a zip. */
const MOST_DEPTH = 40;
const UNICODE_PATH_FIELD = 0x7075;

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** The library's own errors have no code, and zlib's begin with Z. Any other is the disk's. */
function blameZip(error: unknown, what: string): unknown {
  const { code = "Z_" } = error as NodeJS.ErrnoException;
  if (error instanceof UsageError || !code.startsWith("Z_")) return error;
  return new UsageError(`${what} is damaged (${(error as Error).message.split(". ")[0]})`);
}

async function unpack(zip: ZipFile, packed: Packed, name: string, path: string): Promise<void> {
  if (packed.isEncrypted()) throw new UsageError(`a zip needs a password for ${name}`);
  if (!packed.canDecodeFileData())
    throw new UsageError(`${name} is packed by a method other than the usual Deflate`);
  async function* checked(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let sum = 0;
    for await (const chunk of chunks) {
      sum = crc32(chunk, sum);
      yield chunk;
    }
    if (sum !== packed.crc32) throw new Error("its checksum is wrong");
  }
  try {
    // The library ends the stream with an error if it outgrows its stated size.
    const stream = await zip.openReadStreamPromise(packed);
    await pipeline(stream, checked, createWriteStream(path, { flags: "wx" }));
  } catch (error) {
    throw blameZip(error, name);
  }
}

/** A folder while its zip is being read. */
interface Branch {
  readonly entries: Entry[];
  readonly folders: Map<string, Branch>;
}

function add(
  root: Branch,
  zip: ZipFile,
  packed: Packed,
  { name: path, isGarbled }: Pick<Entry, "name" | "isGarbled">,
): void {
  const names = path.split(/[\\/]/);
  const last = names.pop() as string;
  const folders = names.filter((name) => name !== "" && name !== ".");
  let branch = root;
  for (const name of folders.slice(0, MOST_DEPTH)) {
    let inner = branch.folders.get(name);
    if (!inner) {
      const entries: Entry[] = [];
      branch.folders.set(name, (inner = { entries, folders: new Map() }));
      // A folder's name in plain ASCII is right, whatever those below it are.
      branch.entries.push({
        name,
        isGarbled: isGarbled && /[^ -~]/.test(name),
        list: () => inOrder(entries),
      });
    }
    branch = inner;
  }
  if (folders.length > MOST_DEPTH) {
    const refuse = (): never => {
      throw new UsageError(`its folders lie more than ${MOST_DEPTH} deep`);
    };
    branch.entries.push({ name: folders[MOST_DEPTH], list: refuse });
  } else if (last) {
    const isLink =
      ((packed.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
    const file = {
      bytes: packed.uncompressedSize,
      copyTo: (to: string) => unpack(zip, packed, last, to),
    };
    branch.entries.push({ name: last, isGarbled, isLink, file: isLink ? undefined : file });
  }
}

export interface OpenZip {
  readonly entries: Entry[];
  close(): void;
}

/** Throws a `UsageError` that calls it `name`, if it is no zip or has too many files. */
export async function openZip(path: string, name: string, encoding?: string): Promise<OpenZip> {
  const { fromFdPromise, getFileNameLowLevel } = await import("yauzl");
  const fd = openSync(path, "r");
  try {
    const zip = await fromFdPromise(fd, { decodeStrings: false, autoClose: false });
    if (zip.entryCount > MOST_ENTRIES)
      throw new UsageError(
        `${name} holds ${zip.entryCount} files, more than the limit of ${MOST_ENTRIES}`,
      );
    const root: Branch = { entries: [], folders: new Map() };
    for await (const packed of zip.eachEntry()) {
      const { generalPurposeBitFlag: flags, fileNameRaw: raw, extraFields } = packed;
      const named = extraFields.some(({ id }) => id === UNICODE_PATH_FIELD)
        ? { name: getFileNameLowLevel(flags, raw, extraFields, false) }
        : readName(raw, encoding);
      add(root, zip, packed, named);
    }
    return { entries: inOrder(root.entries), close: () => closeSync(fd) };
  } catch (error) {
    closeSync(fd);
    throw blameZip(error, name);
  }
}
