// `--encoding`, which is for the sources and file names that are not UTF-8.
import { isUtf8 } from "node:buffer";
import { decodeText } from "@grid/grid-io/internal/reader";

export const NAME_THE_ENCODING = "name the encoding, as in --encoding cp949 for Korean Windows";

/** One class can hand in files of both kinds. Zero bytes are valid UTF-8, but a sign of UTF-16. */
export function decodeStated(bytes: Uint8Array, encoding?: string): string {
  return decodeText(bytes, isUtf8(bytes) && !bytes.includes(0) ? undefined : encoding);
}
