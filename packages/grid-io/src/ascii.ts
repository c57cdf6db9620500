export const TAB = 9;
export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
export const SPACE = 32;

/** Engines limit how many arguments one call takes. */
const CHUNK = 8192;

/** Spells out ASCII codes, such as cells. Text from outside goes through `decodeText`. */
export function bytesToString(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return text;
}
