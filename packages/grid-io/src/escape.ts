/** Spells out control and invisible characters, so that user text cannot act on a terminal. */
export function escapeControls(text: string): string {
  // Not a literal, whose Unicode classes would be built at every start-up, needed or not.
  const unprintable = new RegExp("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\ufffe\\uffff]", "gu");
  return text.replace(unprintable, (character) => {
    const hex = (character.codePointAt(0) as number).toString(16);
    return hex.length > 2 ? `\\u{${hex}}` : `\\x${hex.padStart(2, "0")}`;
  });
}

/** Makes text safe inside HTML and SVG, as content or as a quoted attribute. */
export function escapeMarkup(text: string): string {
  return escapeControls(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const LONGEST_QUOTE = 24;

/** Shows any value in a message: short, escaped, and in quotes if it is text. */
export function quote(value: unknown, longest = LONGEST_QUOTE): string {
  if (Object(value) === value) return "an object";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "string") return escapeControls(String(value));
  const shown = value.length > longest ? `${value.slice(0, longest)}...` : value;
  return `"${escapeControls(shown)}"`;
}
