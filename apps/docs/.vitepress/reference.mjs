// A typedoc plugin, which edits each page of the reference so that it can be used alone.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Converter } from "typedoc";
import { MarkdownPageEvent } from "typedoc-plugin-markdown";
import { ROOT } from "../../../scripts/workspace.mjs";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

const ERROR_CODES = new Set(
  read("apps/docs/input.md")
    .split("\n## Error codes\n")[1]
    .match(/(?<=^### `?)[a-z-]+/gm),
);

/** The npm name as the title, and the README's first example under the summary. */
function addOpening(page, name) {
  const example = /^```ts\nimport [^]*?^```$/m.exec(read(`packages/${name}/README.md`))?.[0];
  if (!example) throw new Error(`The README of ${name} has no example that begins with an import`);
  return page.replace(/^# .*/, `# @grid/${name}`).replace(/^(?=## )/m, () => `${example}\n\n`);
}

/** One sentence in place of a heading for each re-export, which a search would offer as an entry. */
function foldReexports(page) {
  const [own, stubs] = page.split("\n## References\n");
  if (!stubs) return page;
  const links = [...stubs.matchAll(/^### (\w+)\n\n.*\]\((.*)\)$/gm)].map(
    ([, name, target]) => `[\`${name}\`](${target}){#${name.toLowerCase()}}`,
  );
  const list = new Intl.ListFormat("en").format(links);
  return own.replace(/^(?=## )/m, `This package also re-exports ${list}.\n\n`);
}

/** Links each code in a "Throws" section to its entry, or the section to the list if it names none. */
function linkErrorCodes(page) {
  return page.replace(/(?<=^#+ Throws\n)[^]*?(?=\n#|\n\*\*\*|(?![^]))/gm, (section) => {
    const linked = section.replace(/`([a-z-]+)`/g, (span, code) =>
      ERROR_CODES.has(code) ? `[${span}](../input.md#${code})` : span,
    );
    return linked === section
      ? `${section}See the [error codes](../input.md#error-codes).\n`
      : linked;
  });
}

/** A table lists each field of an object under it, so the object's own row need not. */
function shortenObjectRows(page) {
  return page.replace(/(`(\w+)\??` \| )\\\{ .* \\\}(?= \|.*\n\| `\2\.)/g, "$1`object`");
}

/** Drops the dash for no description, a union's leading bar, and a typed array's default argument. */
function tidyCells(page) {
  return page.replace(/(?<= \| )(- (?=\|$)|\\\| )/gm, "").replaceAll("\\<`ArrayBufferLike`\\>", "");
}

/** `string & {}` lets a union of names grow in a later release. It is not one of the names. */
function hideOpenEnds({ project }) {
  const isOpenEnd = ({ type, types }) => type === "intersection" && types[0].name === "string";
  for (const { type } of Object.values(project.reflections))
    if (type?.type === "union") type.types = type.types.filter((member) => !isOpenEnd(member));
}

function nameModules(index) {
  return index
    .replace("## Modules\n\n| Module", "| Package")
    .replace(/^\| \[(?=[a-z-]+\])/gm, "| [@grid/");
}

export function polishReference(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, hideOpenEnds);
  app.renderer.on(MarkdownPageEvent.END, (event) => {
    const name = basename(event.url, ".md");
    const page =
      name === "index"
        ? nameModules(event.contents)
        : shortenObjectRows(linkErrorCodes(foldReexports(addOpening(event.contents, name))));
    event.contents = `---\npageClass: reference\n---\n\n${tidyCells(page)}`;
  });
}
