/** A decoder for the encoding that a byte-order mark names, or else UTF-8. It drops the mark. */
export function decoderFor(start: Uint8Array): InstanceType<typeof TextDecoder> {
  if (start[0] === 0xff && start[1] === 0xfe) return new TextDecoder("utf-16le");
  return new TextDecoder(start[0] === 0xfe && start[1] === 0xff ? "utf-16be" : "utf-8");
}

/** Folds full-width characters and odd blanks to ASCII, and drops zero-width ones. */
export function foldText(text: string): string {
  return /[^\n -~]/.test(text)
    ? text.normalize("NFKC").replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    : text;
}
