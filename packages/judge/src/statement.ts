/**
 * A `statement.md`, whole and without comments. One statement can take a marked region from another,
 * in the form that the site's generator reads too. `read` takes a path from the statement's folder.
 */
export function readStatement(read: (path: string) => string): string {
  return read("statement.md")
    .replace(/<!--@include: (\S+)#(\S+)-->/g, (_, file: string, region: string) => {
      const text = read(file);
      const start = text.indexOf(`<!-- #region ${region} -->`);
      const end = text.indexOf(`<!-- #endregion ${region} -->`);
      if (start < 0 || end < 0) throw new Error(`${file} has no region ${region}`);
      return text.slice(start, end).trimEnd();
    })
    .replace(/^<!--.*-->\n+/gm, "");
}

/** A statement's samples of one kind, in order. The nth output belongs to the nth input. */
export function samplesOf(statement: string, kind: "input" | "output" | "interaction"): string[] {
  const blocks = statement.matchAll(new RegExp(`^\`\`\`text ${kind}\n([^\`]*)\`\`\`$`, "gm"));
  return [...blocks].map(([, text = ""]) => text);
}
