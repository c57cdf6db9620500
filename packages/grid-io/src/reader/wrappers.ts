// Takes off what other programs put around a grid: a Markdown fence, CSV's quotes, JSON's brackets.
import type { Reader } from "./reader";

function take(reader: Reader, sticky: RegExp): string[] {
  sticky.lastIndex = reader.start = reader.end;
  const match = sticky.exec(reader.text) as string[];
  reader.end = sticky.lastIndex;
  return match;
}

/** Gives a string as it is and an array as fields. The closing bracket and bad JSON give nothing. */
function takeJsonRow(reader: Reader): string {
  const [, element] = take(reader, /[\s,]*("[^"\\]*(?:\\.[^"\\]*)*"|\[[^\]]*\]|\d+|\]?)/y);
  reader.start = reader.end - element.length;
  reader.inJson = element !== "]";
  try {
    return `${JSON.parse(element)}`;
  } catch {
    return "";
  }
}

/** Moves past one line, and gives it without its wrappers. */
export function takeLine(reader: Reader): string {
  if (reader.inJson) return takeJsonRow(reader);
  const { text, named } = reader;
  const [, line, lineEnds] = take(reader, /([^\r\n]*)([\r\n]*)/y);
  reader.nextGap = lineEnds.replaceAll("\r\n", "\n").length;

  // Excel's line that names the separator.
  const sepLine = /^"?sep=([|:])?/i.exec(line);
  if (sepLine && !named.includes("=")) {
    reader.sep = sepLine[1];
    return "";
  }
  // A fence that is never closed may be a row.
  const fence = /^\s*(```|~~~)/.exec(line)?.[1];
  if (fence && !named.includes(fence[0]) && (reader.fences || text.includes(fence, reader.end))) {
    reader.fences++;
    return "";
  }
  // A title may be in brackets too, so the first element must begin like a row.
  if (
    line.includes("[") &&
    !named.includes("[") &&
    /^\s*\[\s*(\d+\s*,\s*)?("|\[\s*["\d])/.test(text.slice(reader.start))
  ) {
    reader.end = text.indexOf("[", reader.start) + 1;
    reader.nextGap = 1;
    return takeJsonRow(reader);
  }
  if (named.includes('"')) return line;
  // Quotes go around a field with no separator inside, or around the whole line.
  return line.replace(/((?:^|[\t,;|:]) *)"([^",;]*)"(?= *(?:[\t,;|:]|$))|^"([^"]*)"$/g, "$1$2$3");
}
