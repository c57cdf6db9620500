import { GridError, isGridError } from "@grid/grid-io";
import { findEncoding } from "@grid/grid-io/internal/encodings";
import { UsageError } from "@grid/runner";
import type { Flag } from "../flags";

export const ENCODING: Flag = {
  usage: "--encoding <label>",
  help: "for files that are not UTF-8, such as windows-1252, or cp949 for Korean Windows",
  parse(label) {
    const encoding = findEncoding(label);
    if (encoding) return encoding;
    throw new UsageError(
      "Expected an encoding such as cp949, shift_jis, gbk, utf-16le or windows-1252.",
    );
  },
};

/** Runs `read`, and adds the flag to an error about a byte that cannot be read. */
export function advisingEncoding<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!isGridError(error) || error.code !== "bad-encoding") throw error;
    const advice = "name it, as in --encoding windows-1252 or --encoding cp949";
    throw new GridError(error.code, `${error.message}; ${advice}`);
  }
}
