import { isAscii } from "node:buffer";
import { decodeText } from "@grid/grid-io/internal/reader";

/** Decodes as the reader does, and drops only a byte-order mark. Node turns ASCII into a string much faster. */
export function textOf(bytes: Uint8Array): string {
  if (!isAscii(bytes)) return decodeText(bytes).replace(/^\ufeff/, "");
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
}
