// An edit can change how many panels there are, and so the size of a cell.
import { describe, expect, it } from "vitest";
import { eventually, useUsers } from "./playground-user";

const seat = useUsers();
const EMPTY_ROW = `${".".repeat(8)}\n`;

describe.each(["mouse", "touch"])("under a pointer that trembles, by %s", (device) => {
  async function open(colors, mode, text, letter) {
    const user = await (await seat(device)).open("coloring");
    await user.press(mode);
    await user.setColors(colors);
    await user.paste(text);
    await user.press(letter);
    if (device === "touch") await user.page.getByLabel("Draw by dragging").tap();
    return user;
  }

  /** Presses, waits for the picture to change, moves by a pixel at a time, and lets go. */
  async function tremble(user, cell, text) {
    const { x, y } = await user.pointOf(cell, 0);
    const measure = () => user.panel().locator(".surface").boundingBox();
    const [before, pointer] = [await measure(), await user.pointer()];
    await pointer.down({ x, y });
    await user.sees(text);
    for (const shift of [1, 2]) await pointer.move({ x: x + shift, y: y + shift });
    const during = await measure();
    await pointer.up();
    return { before, during, measure };
  }

  it("changes one cell of a plan, though it clashes", async () => {
    const plan = `${EMPTY_ROW.repeat(4)}...A....\n`;
    const user = await open(4, "Fill a plan", plan, "A");
    const { before, during } = await tremble(user, [5, 5], "IMPOSSIBLE");
    await user.hasText(`${EMPTY_ROW.repeat(4)}...AA...\n`);
    expect(during).toEqual(before);
  });

  it("changes one cell of a plan, though that ends a clash", async () => {
    const plan = `${EMPTY_ROW.repeat(4)}...AA...\n`;
    const user = await open(4, "Fill a plan", plan, "B");
    const { before, during } = await tremble(user, [5, 5], "The plan is filled");
    await user.hasText(`${EMPTY_ROW.repeat(4)}...AB...\n`);
    expect(during).toEqual(before);
  });

  it("changes one cell of a grid, though three colors become too few", async () => {
    const user = await open(3, "Solve it for me", "AAA\nAAA\nABC\nCBB", "A");
    const { before, during, measure } = await tremble(user, [4, 3], "IMPOSSIBLE");
    await user.hasText("4 3\nAAA\nAAA\nABC\nCBA\n");
    expect(during).toEqual(before);
    await eventually(async () => (await measure()).width).not.toBe(before.width);
  });
});
