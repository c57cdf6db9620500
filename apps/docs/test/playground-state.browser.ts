import { describe, expect, it } from "vitest";
import { COLORING_FAMILIES } from "@grid/four-coloring/internal";
import { MATCH_FAMILIES } from "@grid/gamejam-sim/internal";
import { MAZE_FAMILIES } from "@grid/maze-strategy/internal";
import { DEVICES, eventually, linkTo, useUsers } from "./playground-user";

const seat = useUsers();

/** All that a person could notice of the state. */
async function screenOf(user) {
  const playground = user.page.locator(".playground");
  return {
    text: await playground.locator(".board").innerText(),
    fields: await playground
      .locator(":is(input, select, textarea):not([readonly])")
      .evaluateAll((all) => all.map(({ value, checked }) => [value, checked])),
    pressed: await playground.locator("[aria-pressed=true]").allTextContents(),
    window: await user.window(),
  };
}

describe.each([
  ["maze", "corridor", 100, "Stone", "G.\n.<b>", "line 2, column 2"],
  ["gamejam", "tour", 200, "An instruction", "1\n1 1\n1 1\n7R", "line 4, column 1"],
  ["coloring", "random", 500, "D", "AB\nA<b>", "line 2, column 2"],
])("%s", (problem, family, size, tool, bad, place) => {
  const open = async (device) => (await seat(device)).open(problem);

  /** Picks cells in view until one changes the input. */
  async function edit(user) {
    const before = await user.input.inputValue();
    await user.press(tool);
    const [row, col] = (await user.window()).first;
    for (let across = 0; (await user.input.inputValue()) === before; across++)
      await user.pick([row + (across % 2), col + (across >> 1)]);
    return user.input.inputValue();
  }

  /** Generates, edits, steps and zooms. */
  async function work(user, side) {
    await user.generate(family, side);
    if (problem === "maze") await user.press("Watch our walker (spoiler)");
    await edit(user);
    for (const name of ["Last", "Back", "Zoom in"]) await user.press(name);
    return screenOf(user);
  }

  it("keeps all that is on screen over a reload, a heading, Back and a new tab", async () => {
    const user = await open();
    const screen = await work(user, 40);
    const isKept = () => eventually(() => screenOf(user)).toEqual(screen);
    await user.page.reload();
    await isKept();
    await user.page.locator("h2 .header-anchor").first().dispatchEvent("click");
    await user.page.goBack();
    await isKept();
    await user.page
      .locator(".VPSidebar a[href*=problems]:not([href*=" + problem + "])")
      .first()
      .click();
    await user.page.waitForURL((url) => !url.pathname.includes(problem));
    await user.page.goBack();
    await isKept();
    const tab = await user.page.context().newPage();
    await tab.goto(user.page.url());
    expect(await tab.getByLabel("Input, to type").inputValue()).toBe(await user.input.inputValue());
  });

  it.each(DEVICES)("undoes and redoes each edit by %s, even after a reload", async (device) => {
    const user = await open(device);
    const travel = (name, key) => (device === "touch" ? user.press(name) : user.keys(key));
    const texts = [await user.input.inputValue()];
    await user.generate(family, 5);
    texts.push(await user.input.inputValue());
    await user.input.focus();
    await user.keys("Control+End", "Enter", "Enter");
    texts.push(`${texts[1]}\n\n`, await edit(user));
    for (const text of texts.slice(0, -1).reverse()) {
      await travel("Undo", "Control+z");
      await user.hasText(text);
    }
    await user.page.reload();
    await user.input.focus();
    for (const text of texts.slice(1)) {
      await travel("Redo", "Control+Shift+z");
      await user.hasText(text);
    }
  });

  it.each(["Seed", "Size"])("undoes the digits in %s, and never the work", async (label) => {
    const user = await open();
    const field = user.page.getByLabel(label);
    const old = await field.inputValue();
    await user.input.focus();
    await user.keys("Control+End", "Enter");
    const text = await user.input.inputValue();
    await field.focus();
    await user.keys("End", "4", "2", "Control+z");
    await user.hasText(old, field);
    await user.keys("Control+z", "Control+z");
    await user.hasText(text);
    await user.input.focus();
    await user.keys("Control+z");
    await user.hasText(text.slice(0, -1));
  });

  it("shares the largest contest size, edited, in a short link that carries the view", async () => {
    const user = await open();
    const screen = await work(user, size);
    const link = await user.copy("Share link");
    expect(link.length).toBeLessThan(800);
    await user.doesNotSee("too long");
    const other = await (await seat()).open(problem, new URL(link).hash);
    await other.sees("Opened the shared link.");
    expect(await screenOf(other)).toEqual(screen);
  });

  it("shows bad input at its line, keeps the text, and drops the message once it is mended", async () => {
    const user = await open();
    const good = await user.input.inputValue();
    await user.paste(bad);
    await user.sees(place, ".playground [role=alert]");
    await user.page.getByRole("button", { name: "Go to line" }).click();
    const rest = await user.input.evaluate((box) => box.value.slice(box.selectionStart));
    expect(rest).toMatch(/^(<b>|7R)$/);
    await user.page.reload();
    await user.hasText(bad);
    await user.paste(good);
    await user.doesNotSee(place);
  });

  it("offers the same families as the command", async () => {
    const { page } = await open();
    expect(await page.getByLabel("Family").locator("option").allInnerTexts()).toEqual(
      { maze: MAZE_FAMILIES, gamejam: MATCH_FAMILIES, coloring: COLORING_FAMILIES }[problem],
    );
  });

  it.each(["mouse", "touch"])("says on screen that a link is broken, by %s", async (device) => {
    const user = await seat(device);
    const recipe = { family, size: 9999, seed: 1 };
    for (const hash of [
      linkTo('{"input":"A"}').slice(0, -3),
      "#play=1.%%%",
      "#play=9.x",
      linkTo("null"),
      linkTo('{"input":7}'),
      linkTo(JSON.stringify({ recipe, edits: [] })),
      linkTo(" ".repeat(9e6)),
    ]) {
      await user.open(problem, hash);
      await user.sees("This link is broken");
      await eventually(() => user.hidden(".notice p")).toEqual([]);
      expect(await user.page.locator(".cells svg").count()).toBeGreaterThan(0);
    }
    await edit(user);
    await user.doesNotSee("This link is broken");
  });
});

it("warns of a link that is too long for a chat message", async () => {
  const user = await (await seat()).open("coloring");
  await user.generate("random", 150);
  const pasted = (await user.input.inputValue()).replace("150 150\n", "");
  await user.paste(pasted);
  const link = await user.copy("Share link");
  await user.sees("too long for a chat message");
  await (await (await seat()).open("coloring", new URL(link).hash)).hasText(pasted);
});

it("opens a link as an edit, and never again over later work", async () => {
  const user = await (await seat()).open("coloring");
  await user.paste("AB");
  await user.open("coloring", linkTo('{"input":"CC"}'));
  await user.hasText("CC");
  await user.paste("DD");
  await user.page.reload();
  await user.hasText("DD");
  await user.press("Undo");
  await user.press("Undo");
  await user.hasText("AB");
});

it("puts the caret where typing was undone", async () => {
  const user = await (await seat()).open("coloring");
  await user.paste("AB\nCD");
  await user.keys("Control+Home", "ArrowRight", "x", "y", "Control+z", "c");
  await user.hasText("AcB\nCD");
});

it("undoes a key apart from a paste, however young the page is", async () => {
  const user = await (await seat()).open("coloring");
  await user.page.evaluate(() => {
    Object.defineProperty(InputEvent.prototype, "timeStamp", { value: 100 });
  });
  await user.paste("AB");
  await user.keys("C", "Control+z");
  await user.hasText("AB");
});

it("keeps a blind walk over a reload and in a link", async () => {
  const user = await (await seat()).open("maze");
  await user.paste("G.");
  await user.press("Be the walker");
  await user.press("Up");
  await user.page.reload();
  await user.sees("Blocked. You are at row 1, column 2.");
  const other = await (await seat()).open("maze", new URL(await user.copy("Share link")).hash);
  await other.sees("Blocked. You are at row 1, column 2.");
});

it("works on, and says so, where nothing can be stored", async () => {
  const user = await seat();
  await user.page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.startsWith("grid")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await user.open("coloring", linkTo('{"input":"CC"}'));
  await user.sees("would not store your work");
  await user.page.reload();
  await user.hasText("CC");
});

it("shows our stones, as 0.1.0 did, for its link to a maze with other stones", async () => {
  const state = { input: "GSS\n...\n...", mode: "watch", start: null, step: null, heatMap: true };
  const user = await (await seat()).open("maze", linkTo(JSON.stringify(state)));
  await user.sees("Every start reaches the goal");
  await user.hasText(state.input);
});
