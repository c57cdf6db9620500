// Typedoc's own check passes over parameters and the fields of inline objects, so this reads the page.

/**
 * @param {string} name
 * @param {string} type
 * @param {string} description
 */
function faultOfRow(name, type, description) {
  if (!description) return "has no description";
  if (name.endsWith("?") && !/default|without|is present/i.test(description))
    return "does not give its default, what happens without it, or when it is present";
  // These are a callback's parameters, or the fields of an object in an array.
  const inner = type.match(/(?<=`)\w+(?=\??`:)/g) ?? [];
  const quoted = description.match(/`.*?`/g)?.join().split(/\W+/) ?? [];
  const missing = inner.find((word) => !quoted.includes(word));
  return missing && `does not explain ${missing}`;
}

/**
 * What a page of the reference leaves unexplained: a row with no description, an optional one that
 * does not say what holds without it, and a name inside a row's type that its description passes over.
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
      const fault = faultOfRow(name, cells[2], description);
      if (fault) faults.push(`${entry}: ${name} ${fault}`);
    }
  }
  return faults;
}
