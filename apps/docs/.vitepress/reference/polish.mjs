// A typedoc plugin, which edits each page of the reference so that it can be used alone.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Converter, Renderer } from "typedoc";
import { MarkdownPageEvent } from "typedoc-plugin-markdown";
import { ROOT } from "../../../../scripts/workspace.mjs";
import { layOutSignatures } from "./signatures.mjs";
import { findUndescribed } from "./undescribed.mjs";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

const ERROR_CODES = new Set(
  read("apps/docs/input.md")
    .split("\n## Error codes\n")[1]
    .match(/(?<=^### `?)[a-z-]+/gm),
);

/** The page opens as the README does. That has stored pictures, where the page draws its own. */
function addOpening(page, name) {
  const [opening] = read(`packages/${name}/README.md`).split(/^## /m);
  const onSite = opening.replace(/^(<img |!\[).*\n\n/gm, "").replaceAll("../../apps/docs/", "../");
  return onSite + page.slice(page.search(/^## /m));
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

/** A table lists each field of an object under it, so the object's own row need not, or can go. */
function shortenObjectRows(page) {
  return page
    .replace(/(`(\w+)\??` \| )\\\{ .* \\\}(?= \|.*\n\| `\2\.)/g, "$1`object`")
    .replace(/^\| `\w+\??` \| `object` \| - \|\n/gm, "");
}

/** Heads each member of a union of objects by its `status`, in place of a second copy of its type. */
function nameUnionMembers(page) {
  return page
    .replaceAll("#### Union Members\n\n", "")
    .replace(
      /(?:\*\*\*\n\n)?##### Type Literal\n\n```ts\n[^`]*?status: (".*");[^`]*```/g,
      "#### If `status` is `$1`",
    );
}

/** Drops the dash for no description, a union's leading bar, and a typed array's default argument. */
function dropNoise(page) {
  return page
    .replace(/(?<= \| )(- (?=\|$)|\\\| )/gm, "")
    .replace(/\\?<`?ArrayBufferLike`?\\?>/g, "");
}

/** `string & {}` lets a union of names grow in a later release. It is not one of the names. */
function hideOpenEnds({ project }) {
  const isOpenEnd = ({ type, types }) => type === "intersection" && types[0].name === "string";
  for (const { type } of Object.values(project.reflections))
    if (type?.type === "union") type.types = type.types.filter((member) => !isOpenEnd(member));
}

/** Fields keep the order of the source, and a package's entries are for looking up. */
function sortEntries({ project }) {
  for (const { children } of project.children.flatMap(({ groups }) => groups))
    children.sort((a, b) => a.name.localeCompare(b.name, "en"));
}

const HOW_TO_RUN = `[Install the libraries](../index.md#install), \`@grid/grid-io\` among them. Copy any example into \`example.mjs\`, and run
\`node example.mjs\`. A \`// =>\` comment shows what its line prints, and a figure shows as an SVG what
the example prints as text. The [recipes](../recipes.md) use several packages together.`;

function introduceIndex(index) {
  return index
    .replace("## Modules\n\n| Module", `${HOW_TO_RUN}\n\n| Package`)
    .replace(/^\| \[(?=[a-z-]+\])/gm, "| [@grid/");
}

export function polishReference(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, hideOpenEnds);
  app.renderer.on(Renderer.EVENT_BEGIN, sortEntries);
  app.renderer.on(MarkdownPageEvent.END, (event) => {
    const name = basename(event.url, ".md");
    const edits =
      name === "index"
        ? [introduceIndex]
        : [
            addOpening,
            foldReexports,
            linkErrorCodes,
            shortenObjectRows,
            nameUnionMembers,
            dropNoise,
          ];
    const page = edits.reduce((text, edit) => edit(text, name), event.contents);
    event.contents = `---\npageClass: reference\n---\n\n${page}`;
    for (const fault of findUndescribed(event.contents)) app.logger.error(`${name}, ${fault}`);
    event.preWriteAsyncJobs.push(async () => {
      event.contents = await layOutSignatures(event.contents);
    });
  });
}
