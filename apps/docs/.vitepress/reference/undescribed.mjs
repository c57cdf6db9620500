// Typedoc's own check passes over parameters and the fields of inline objects, so this reads the page.

/**
 * What a page of the reference leaves unexplained: each row with no description, and each option
 * whose description does not say what happens without it.
 *
 * @param {string} page
 * @returns {string[]}
 */
export function findUndescribed(page) {
  const faults = [];
  let [entry, header] = ["", ""];
  for (const line of page.split("\n")) {
    entry = /^### (.*)/.exec(line)?.[1] ?? entry;
    if (!line.startsWith("|")) header = "";
    else if (!header) header = line;
    else if (/^\| (Type Parameter|Parameter|Property|Name) \|/.test(header)) {
      const [, name] = /`(.*?)`/.exec(line) ?? [];
      if (!name) continue;
      const cells = line.split(/(?<!\\)\|/);
      const description = header.endsWith("| Description |") ? cells.at(-2).trim() : "";
      const isInput = header.startsWith("| Parameter") || entry.endsWith("Options");
      if (!description) faults.push(`${entry}: ${name} has no description`);
      else if (isInput && name.endsWith("?") && !/default|without/i.test(description))
        faults.push(`${entry}: ${name} does not give its default, or say what happens without it`);
    }
  }
  return faults;
}
