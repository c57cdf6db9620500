export const TAB = 9;
export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
export const SPACE = 32;
export const ZERO = 48;

/** Engines limit how many arguments one call takes. */
const CHUNK = 8192;

/** One character for each number. `TextDecoder` would do, but is not part of the language. */
export function bytesToString(bytes: Uint8Array | Uint16Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return text;
}
