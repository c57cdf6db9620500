// Command lines for a person to paste. They are safe to print, whatever the words hold.
import { escapeControls } from "@grid/grid-io/internal/text";

/** Spells a word out for `printf`, so that it stays on one line and cannot act on the terminal. */
function spellOut(word: string): string {
  const toOctal = (character: string): string =>
    Array.from(Buffer.from(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const format = word.replace(/^-|[^ -~]|['%\\]/gu, toOctal).replaceAll("\\012", "\\n");
  return `"$(printf '${format}')"`;
}

export function quoteForShell(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  if (process.platform === "win32") return `"${escapeControls(word).replaceAll('"', '""')}"`;
  if (escapeControls(word) === word) return `'${word.replaceAll("'", `'\\''`)}'`;
  // A substitution drops the newlines at its end, so those are written as they are.
  const body = word.replace(/\n+$/, "");
  return spellOut(body) + (body === word ? "" : `'${word.slice(body.length)}'`);
}

export function commandLine(words: readonly string[]): string {
  return words.map(quoteForShell).join(" ");
}
