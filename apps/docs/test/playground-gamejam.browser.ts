import { generateMatch, scoreAllStarts } from "@grid/gamejam-sim";
import { describe, expect, it } from "vitest";
import { DEVICES, eventually, useUsers } from "./playground-user";

const seat = useUsers();
const open = async (device) => (await seat(device)).open("gamejam");
const firstCell = async (user) => (await user.input.inputValue()).split("\n")[3].split(" ")[0];

describe.each(DEVICES)("by %s", (device) => {
  it("steps through each game, telling obeyed cells from those passed over", async () => {
    const user = await open(device);
    await user.paste("3\n1 1\n3 3\n2R 1U 1D\n1R 1U 2L\n1U 1U 3L");
    const countObeyed = async () =>
      (await user.panel().locator("[data-ink=obeyed]").getAttribute("d")).match(/M/g).length;
    await user.press("Forward");
    await user.sees(
      "Row 1, column 2: goorm moves right, 1 of 2 for 2R, and passes over this cell.",
    );
    expect([await user.current(), await countObeyed()]).toEqual([[0, 1, 2], 1]);
    await user.press("Forward");
    await user.sees(
      "Row 1, column 3: goorm moves right, 2 of 2 for 2R, and lands here, to obey 1D.",
    );
    expect([await user.current(), await countObeyed()]).toEqual([[0, 1, 3], 2]);
    await user.press("Go to the player's game");
    await user.sees("Step 7 of 9. Row 3, column 2: player moves left");
    await user.expectStepInView();
  });

  it("moves the start of the board that is picked", async () => {
    const user = await open(device);
    await user.paste("2\n1 1\n2 1\n1R 1L\n1U 1L");
    await user.sees("The winner is player, 3 to 2.");
    await user.pick([1, 2], 1);
    await user.hasText("2\n1 1\n1 2\n1R 1L\n1U 1L\n");
    await user.pick([2, 2], 0);
    await user.hasText("2\n2 2\n1 2\n1R 1L\n1U 1L\n");
    expect(await user.copy("Copy result")).toBe("goorm 4\n");
  });

  it("moves the player's start to a cell picked on the heat map, whatever the tool", async () => {
    const user = await open(device);
    await user.paste("2\n1 1\n2 1\n1R 1L\n1U 1L");
    await user.press("An instruction");
    await user.page.getByLabel("Heat map").check();
    await user.pick([1, 2], 2);
    await user.hasText("2\n1 1\n1 2\n1R 1L\n1U 1L\n");
  });

  it("sets an instruction, and refuses a count out of range aloud", async () => {
    const user = await open(device);
    await user.press("An instruction");
    await user.press("U");
    await user.page.getByLabel("Count").fill("9");
    await user.pick([1, 1]);
    await user.sees("a count must be from 1 to 5, and this is 9");
    expect(await firstCell(user)).toBe("2R");
    await user.page.getByLabel("Count").fill("4");
    await user.pick([1, 1]);
    await eventually(() => firstCell(user)).toBe("4U");
  });

  it("names the best start of a 200 x 200 board, and goes to it", async () => {
    const scores = scoreAllStarts(generateMatch({ size: 200, seed: 1, family: "random" }).board);
    const best = scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
    const place = `row ${Math.floor(best / 200) + 1}, column ${(best % 200) + 1}`;
    const user = await open(device);
    await user.generate("random", 200);
    await user.page.getByLabel("Heat map").check();
    await user.sees(`The best start is ${place}.`);
    await user.panel(2).evaluate((cells) => cells.scrollTo(0, 0));
    await eventually(() => user.panel(2).locator("[data-ink=best]").count()).toBe(0);
    await user.press("Go to the best start");
    expect(await user.panel(2).getAttribute("aria-label")).toContain(place);
    expect(await user.hidden(".cells:focus .cursor")).toEqual([]);
    expect(await user.panel(2).locator("[data-ink=best]").count()).toBe(1);
  });
});

it("takes a typed count of several digits, and never changes one in silence", async () => {
  const user = await open("keyboard");
  await user.generate("short", 15);
  const original = await firstCell(user);
  await user.moveCursor([1, 1]);
  await user.page.keyboard.type("12u");
  expect(await firstCell(user)).toBe("12U");
  await user.page.keyboard.type("16");
  await user.sees("a count must be from 1 to 15, and this is 16");
  expect(await firstCell(user)).toBe("12U");
  await user.page.keyboard.type("1-");
  await user.sees("and this is 0");
  await user.page.keyboard.type("+");
  expect(await firstCell(user)).toBe("2U");
  await user.keys(...Array(original.endsWith("U") ? 3 : 4).fill("Control+z"));
  expect(await firstCell(user)).toBe(original);
});

it.each([["ArrowRight", "ArrowLeft"], ["Tab", "Shift+Tab"], ["Control+z"]])(
  "begins a new count after %s",
  async (...keys) => {
    const user = await open("keyboard");
    await user.moveCursor([1, 1]);
    // With the clock stopped, it is never the pause that ends the number.
    await user.page.evaluate(() => void (performance.now = () => 0));
    await user.keys("1", ...keys, "3");
    expect(await firstCell(user)).toBe("3R");
  },
);

it("pans each board by itself", async () => {
  const user = await open();
  await user.generate("random", 200);
  const [first, second] = [await user.window(0), await user.window(1)];
  await user.panel(0).hover();
  await user.page.mouse.wheel(0, first.first[0] > 100 ? -600 : 600);
  await eventually(() => user.window(0)).not.toEqual(first);
  expect(await user.window(1)).toEqual(second);
});

it("checks an answer as the command does", async () => {
  const user = await open();
  await user.paste("2\n1 1\n2 1\n1R 1L\n1U 1L");
  await user.paste("goorm 2", user.answer);
  await user.sees('Wrong answer (wrong-result): found "goorm 2", expected "player 3"');
  await user.paste("player 3", user.answer);
  await user.sees("The answer is right.");
});
