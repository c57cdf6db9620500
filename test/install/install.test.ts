// Installs the last commit in empty folders outside the checkout, by every route that users have.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, it } from "vitest";
import { PACKAGES, ROOT } from "../support/packages";
import { expectWorkingInstall } from "./consumer";
import { assertPublishesOnlyTo, startRegistry } from "./registry";
import { run } from "./shell";

const scratch = mkdtempSync(join(tmpdir(), "grid-install-"));
const clone = join(scratch, "clone");
const tool = (name) => join(clone, "node_modules/.bin", name);
const versionOfClone = () =>
  JSON.parse(readFileSync(join(clone, "packages/cli/package.json"), "utf8")).version;

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name, private: true }));
  return folder;
}

beforeAll(() => run(scratch, ["git", "clone", "--quiet", ROOT, clone]));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it("runs npm start in a fresh clone", async () => {
  expect(await run(clone, ["npm", "start"])).toMatch(
    /solve maze.*\n[.#GS\n]+\n[^]*\ngoorm \d+\n[^]*solve coloring.*\n[A-D]{5}\n/,
  );
});

it("installs from tarballs, which pass publint and arethetypeswrong", async () => {
  const packs = join(clone, "packs");
  await run(clone, ["npm", "run", "pack:all"]);
  const tarballs = readdirSync(packs).map((name) => join(packs, name));
  expect(tarballs).toHaveLength(PACKAGES.length);
  for (const tarball of tarballs) {
    expect(await run(clone, ["tar", "-tf", tarball])).toMatch(
      /^(?=[^]*README.md)(?=[^]*LICENSE)(?=[^]*CHANGELOG.md)/,
    );
    await run(clone, [tool("publint"), "run", "--strict", tarball]);
    // The command has nothing to import.
    if (!tarball.includes("grid-cli-")) await run(clone, [tool("attw"), tarball]);
  }
  const project = emptyProject("from-tarballs");
  await run(project, ["npm", "install", ...tarballs]);
  await expectWorkingInstall(project, "@grid", clone);
});

it.concurrent("installs from a git URL", async () => {
  // The rehearsal changes the first clone meanwhile.
  const source = join(scratch, "source");
  await run(scratch, ["git", "clone", "--quiet", clone, source]);
  const project = emptyProject("from-git");
  // npm 12 refuses a git URL without this flag.
  await run(project, ["npm", "install", "--allow-git=all", `git+${pathToFileURL(source)}`]);
  await expectWorkingInstall(project, "grid-puzzles", source);
});

it.concurrent("installs after a rehearsal of a release, on a loopback registry", async (test) => {
  const { url, env, stop } = await startRegistry(emptyProject("registry"));
  test.onTestFinished(stop);
  const before = versionOfClone();
  writeFileSync(
    join(clone, ".changeset/rehearsal.md"),
    '---\n"@grid/grid-io": patch\n---\n\nA rehearsal.\n',
  );
  await run(clone, ["npm", "run", "release:version"]);
  expect(versionOfClone()).not.toBe(before);

  const misdirected = { ...env, npm_config_registry: undefined };
  await expect(assertPublishesOnlyTo(url, clone, misdirected)).rejects.toThrow(
    "Refusing to publish",
  );
  await assertPublishesOnlyTo(url, clone, env);
  const release = () => run(clone, ["npm", "run", "release", "--", "--no-git-tag"], env);
  await expect(release()).rejects.toThrow("Nothing was published");
  await expect(
    run(join(clone, "packages/grid-io"), [tool("pnpm"), "publish", "--no-git-checks"], env),
  ).rejects.toThrow("lacks its repository");
  // The address is only written into the packages. Nothing is sent there.
  const repository = "https://github.com/example/grid";
  await run(clone, ["git", "remote", "set-url", "origin", repository]);
  const changes = await run(clone, ["git", "diff"]);
  await release();
  expect(await run(clone, ["git", "diff"])).toBe(changes);

  const project = emptyProject("from-registry");
  writeFileSync(join(project, ".npmrc"), `@grid:registry=${url}\n`);
  await run(project, ["npm", "install", ...PACKAGES.map((name) => `@grid/${name}`)]);
  await expectWorkingInstall(project, "@grid", clone);
  for (const name of PACKAGES) {
    const read = (file) => readFileSync(join(project, "node_modules/@grid", name, file), "utf8");
    expect(JSON.parse(read("package.json"))).toMatchObject({
      repository: { url: `git+${repository}.git`, directory: `packages/${name}` },
      homepage: `${repository}#readme`,
      bugs: { url: `${repository}/issues` },
    });
    expect(read("README.md")).toContain("[Manual](https://example.github.io/grid/)");
    expect(read("CHANGELOG.md").includes("\n- A rehearsal.\n")).toBe(name === "grid-io");
    expect(read("CHANGELOG.md")).not.toMatch(/Updated dependencies|^- [\da-f]{7}:/m);
  }
});
