import { findEncoding } from "@grid/grid-io/internal/encodings";
import { UsageError } from "@grid/runner";
import type { Flag } from "../flags";

export const ENCODING: Flag = {
  usage: "--encoding <label>",
  help: "of the sources and file names that are not UTF-8, such as cp949 for Korean Windows",
  parse(label) {
    const encoding = findEncoding(label);
    if (encoding) return encoding;
    throw new UsageError("Expected an encoding such as cp949, shift_jis, gbk or windows-1252.");
  },
};
