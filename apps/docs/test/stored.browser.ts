// Opens the links and the storage that released sites wrote.
import { inflateSync } from "node:zlib";
import { expect, it } from "vitest";
import links from "../../../test/compatibility/stored/0.1.0/links.json";
import drafts from "../../../test/compatibility/stored/0.2.0/drafts.json";
import playgrounds from "../../../test/compatibility/stored/0.2.0/playgrounds.json";
import recipeLink from "../../../test/compatibility/stored/0.2.0/recipe-link.json";
import { Editor } from "./editor-page";
import { useUsers } from "./playground-user";

const seat = useUsers();

const stateIn = (link) =>
  JSON.parse(inflateSync(Buffer.from(link.split("#play=1.")[1], "base64url")));

async function openWith(problem, stored) {
  const user = await seat();
  await user.page.addInitScript((entries) => {
    if (location.protocol === "http:") Object.assign(localStorage, entries);
  }, stored);
  return user.open(problem);
}

async function openLink({ problem, hash }) {
  const user = await (await seat()).open(problem, hash);
  await user.sees("Opened the shared link.");
  return user;
}

/** The grids are read from their boxes, and the rest of the state from a new link. */
async function expectShown(user, { grids, state }) {
  const boxes = user.page.locator(".playground textarea");
  const texts = await boxes.evaluateAll((all) => all.map(({ value }) => value));
  expect(texts).toEqual(expect.arrayContaining(grids));
  expect(stateIn(await user.copy("Share link"))).toMatchObject(state);
}

it.each(links)("opens a $problem link from 0.1.0", async (link) => {
  // Two fields have moved since, and an answer is now kept without its line of sizes.
  const { step, answer, ...state } = stateIn(link.hash);
  if (step !== undefined) state.view = { step };
  if (answer !== undefined) state.output = answer.replace(/^\d+ \d+\n/, "");
  const user = await openLink(link);
  expect(stateIn(await user.copy("Share link"))).toMatchObject(state);
});

it("opens a link from 0.2.0 that holds a recipe and edits", async () => {
  await expectShown(await openLink(recipeLink), recipeLink.opened);
});

it.each(playgrounds)(
  "opens the $problem playground's work from 0.2.0, with its history",
  async ({ problem, localStorage, opened, undone, redone }) => {
    const user = await openWith(problem, localStorage);
    await expectShown(user, opened);
    for (const [name, shown] of Object.entries({ Undo: undone, Redo: redone })) {
      const button = user.page.getByRole("button", { name, exact: true });
      while (await button.isEnabled()) await button.click();
      await expectShown(user, shown);
    }
  },
);

it("opens the editor's drafts from 0.2.0, with the code that they displaced", async () => {
  const editor = new Editor((await openWith("maze", drafts)).page);
  await editor.button("Open the editor").click();
  for (const language of ["python", "javascript"]) {
    const { code, earlier } = JSON.parse(drafts[`grid-code:1:maze:${language}`]);
    await editor.choose("Language", language);
    expect(await editor.code()).toBe(code);
    await editor.button("Swap with earlier code").click();
    expect(await editor.code()).toBe(earlier[0]);
  }
});
