// `--encoding`, which is for the sources and file names that are not UTF-8.
import { isUtf8 } from "node:buffer";
import { findEncoding } from "@grid/grid-io/internal/encodings";
import { decodeText } from "@grid/grid-io/internal/reader";
import type { Flag } from "@grid/judge/internal";
import { UsageError } from "../errors";

export const ENCODING: Flag = {
  usage: "--encoding <label>",
  help: "of the sources and file names that are not UTF-8, such as cp949 for Korean Windows",
  parse(label) {
    const encoding = findEncoding(label);
    if (encoding) return encoding;
    throw new UsageError("Expected an encoding such as cp949, shift_jis, gbk or windows-1252.");
  },
};

export const NAME_THE_ENCODING = "name the encoding, as in --encoding cp949 for Korean Windows";
export const OR_NAME_THE_ENCODING = `To judge such a file as it is, ${NAME_THE_ENCODING}.`;

/** One class can hand in files of both kinds. */
export function decodeStated(bytes: Uint8Array, encoding?: string): string {
  return decodeText(bytes, isUtf8(bytes) ? undefined : encoding);
}
