import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { addressOf, linkReadme } from "../scripts/release-links.mjs";
import { PACKAGES, ROOT } from "./support/packages";

const ADDRESS = "https://github.com/some-one/grid.js";

it.each([
  [ADDRESS, ADDRESS],
  ["https://name:secret@github.com/some-one/grid.js.git\n", ADDRESS],
  ["git@github.com:some-one/grid.js.git", ADDRESS],
  ["https://notgithub.com/some-one/grid.js", undefined],
  ["../grid", undefined],
])("takes the remote %j for %s", (remote, address) => {
  expect(addressOf(remote)).toBe(address);
});

it.each(PACKAGES)("gives the page of %s whole links, to files that exist", (name) => {
  const directory = `packages/${name}`;
  const page = linkReadme(
    readFileSync(join(ROOT, directory, "README.md"), "utf8"),
    ADDRESS,
    directory,
  );
  const site = "https://some-one.github.io/grid.js/";
  const links = page.match(/(?<=\]\(|src=")[^)"#]+/g);
  expect(links).toEqual(expect.arrayContaining([site, `${ADDRESS}/blob/HEAD/${directory}/src`]));
  const paths = links
    .filter((link) => link !== site)
    .map((link) => link.split(/^https:.*\/(?:raw|blob)\/HEAD\//)[1]);
  expect(paths.filter((path) => !path || !existsSync(join(ROOT, path)))).toEqual([]);
});
