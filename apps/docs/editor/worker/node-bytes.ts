// With its path, this is the library under Node too, and so in the tests.
import { Buffer } from "buffer/index.js";

export { Buffer };

const encoder = new TextEncoder();

/** The bytes of what a program writes. The browser encodes far faster than `Buffer.from`. */
export function toBytes(data: unknown): Uint8Array {
  if (typeof data === "string") return encoder.encode(data);
  if (data instanceof Uint8Array) return data;
  throw new TypeError(`The data must be a string or a Buffer, and not a ${typeof data}`);
}

/** What a program reads: text if it has named an encoding. */
export function fromBytes(bytes: Uint8Array, encoding?: string | null): string | Buffer {
  const buffer = Buffer.from(bytes.slice().buffer);
  return encoding ? buffer.toString(encoding) : buffer;
}
