// Loading this gives `decodeText` the tables for Chinese, Japanese and Korean. They are large, so
// only the command does.
import { normalizeEncoding } from "@exodus/bytes/encoding.js";

/** What Windows and Python call some encodings, and the Encoding Standard does not. */
const ALIASES = new Map([
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["ms949", "euc-kr"],
  ["cp950", "big5"],
  ["latin-1", "latin1"],
]);

/** The encoding that a label stands for, if there is one. */
export function findEncoding(label: string): string | undefined {
  const encoding = normalizeEncoding(ALIASES.get(label.toLowerCase()) ?? label);
  return encoding === null || encoding === "replacement" ? undefined : encoding;
}
