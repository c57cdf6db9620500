import { describe, expect, it } from "vitest";
import { DEVICES, eventually, useUsers } from "./playground-user";

const seat = useUsers();
const open = async (device) => (await seat(device)).open("maze");
const OPEN_5 = `1\n5\nG....\n${".....\n".repeat(4)}`;

it("gives nothing away until asked", async () => {
  const user = await open();
  expect(await user.copy("Copy result")).not.toContain("S");
  expect(await user.page.locator(".playground").textContent()).not.toMatch(
    /go up|reaches the goal/,
  );
  expect(await user.page.locator(".cells [data-ink]").count()).toBe(0);
  await user.press("Be the walker");
  expect(await user.page.locator(".playground").textContent()).not.toMatch(/go up/);
  await user.press("Watch our walker (spoiler)");
  await user.sees("reaches the goal");
  expect(await user.copy("Copy result")).toContain("S");
});

describe.each(DEVICES)("by %s", (device) => {
  it("edits and steps a maze", async () => {
    const user = await open(device);
    await user.paste("G..\n...\n...");
    await user.pick([2, 2]);
    await user.pick([2, 3]);
    await user.hasText("1\n3\nG..\n.##\n...\n");
    await user.pick([3, 2]);
    await user.sees("would split the maze");
    expect(await user.hidden(".notice p")).toEqual([]);

    await user.press("Start");
    await user.doesNotSee("would split");
    await user.pick([3, 2]);
    await user.press("Watch our walker (spoiler)");
    await user.press("Forward");
    await user.sees("Step 1 of 3. Row 3, column 1: moved left to here");
    expect(await user.current()).toEqual([0, 3, 1]);
    await user.press("Play");
    await user.sees("Step 3 of 3. Row 1, column 1: moved up to here; this is the goal.");
  });

  it("keeps pasted stones, names each failing start's rule, and has a tool for stones", async () => {
    const user = await open(device);
    await user.press("Ours (spoiler)");
    await user.paste("GSS\n...\n...");
    await user.sees("our walker fails from 8 starts.");
    expect(await user.copy("Copy result")).toBe("GSS\n...\n...\n");
    const reasons = await user.page.locator(".spots button").allInnerTexts();
    expect(reasons).toHaveLength(8);
    for (const reason of reasons) expect(reason).toMatch(/two attempts had spent|second attempt/);
    await user.press(reasons[0]);
    await user.sees("Row 2, column 2: moved left to here; this cell has no durability left");
    await user.expectStepInView();

    await user.press("Stone");
    for (const cell of [
      [1, 2],
      [1, 3],
      [2, 1],
      [3, 1],
    ])
      await user.pick(cell);
    await user.hasText("1\n3\nG..\nS..\nS..\n");
    await user.sees("Every start reaches the goal");
  });

  it("edits only the cell picked after stepping in a large maze, and does not jump", async () => {
    const user = await open(device);
    await user.generate("open", 100);
    await user.press("Watch our walker (spoiler)");
    for (const name of ["First", "Forward", "Forward"]) await user.press(name);
    await user.expectStepInView();
    await user.press("Wall");
    const [text, view] = [await user.input.inputValue(), await user.window()];
    const [row, col] = view.first.map((first) => first + 2);
    await user.pick([row, col]);
    const rows = text.split("\n");
    rows[row + 1] = `${rows[row + 1].slice(0, col - 1)}#${rows[row + 1].slice(col)}`;
    await user.hasText(rows.join("\n"));
    expect(await user.window()).toEqual(view);
  });

  it("watches the start that is picked, on the maze or on the heat map", async () => {
    const user = await open(device);
    await user.paste(OPEN_5);
    await user.press("Watch our walker (spoiler)");
    await user.pick([2, 3]);
    await user.sees("From row 2, column 3 the walker");
    await user.page.getByLabel("Heat map").check();
    await user.press("Wall");
    await user.pick([3, 2], 1);
    await user.sees("From row 3, column 2 the walker");
    await user.hasText(OPEN_5);
  });

  it("says that a stone picked among ours replaces the reader's own", async () => {
    const user = await open(device);
    await user.paste("GSS\n...");
    await user.press("Ours (spoiler)");
    await user.press("Stone");
    await user.pick([2, 3]);
    await user.sees("Your own stones were replaced by ours");
    await user.pick([2, 2]);
    await user.doesNotSee("were replaced");
    for (const name of ["Undo", "Undo"]) await user.press(name);
    await user.hasText("GSS\n...");
  });

  it("lets the reader walk blind, and says why they lose", async () => {
    const user = await open(device);
    const move = (name) => (device === "touch" ? user.press(name) : user.keys(`Arrow${name}`));
    await user.paste("G.");
    await user.press("Be the walker");
    await user.sees("You are at row 1, column 2. There is no stone.");
    await move("Up");
    await user.sees("Blocked.");
    expect(await user.page.locator(".playground :is(svg, textarea)").count()).toBe(0);
    await move("Right");
    await user.sees(
      "collapsed on move 2. That move was blocked on the second attempt from row 1, column 2.",
    );
    await user.press("New walk");
    await move("Left");
    await user.sees("You reached the goal on move 1.");
  });
});

describe.each(["mouse", "touch"])("a drag by %s", (device) => {
  async function openToDraw(text) {
    const user = await open(device);
    await user.paste(text);
    if (device === "touch") await user.page.getByLabel("Draw by dragging").tap();
    return user;
  }

  it("skips no cell however fast it is, and is undone in one step", async () => {
    const user = await openToDraw(OPEN_5);
    await user.drag([
      [2, 2],
      [2, 5],
      [4, 5],
    ]);
    await user.hasText("1\n5\nG....\n.####\n....#\n....#\n.....\n");
    await user.press("Undo");
    await user.hasText(OPEN_5);
  });

  it("carries the goal over walls and stones, and leaves them", async () => {
    const user = await openToDraw("G#S#.\n.....");
    await user.press("Goal");
    await user.drag([1, 2, 3, 4, 5].map((col) => [1, col]));
    await user.hasText("1\n2 5\n.#S#G\n.....\n");
  });
});

it("pans under a finger, and edits nothing", async () => {
  const user = await open("touch");
  await user.generate("open", 60);
  const text = await user.input.inputValue();
  await user.drag([10, 8, 6, 4, 2].map((col) => [3, col]));
  await eventually(async () => (await user.window()).first[1]).toBeGreaterThan(2);
  await user.hasText(text);
});

it("holds the maze still while an edit changes the words under it", async () => {
  const user = await open();
  await user.paste(OPEN_5);
  await user.press("Stone");
  await user.panel().evaluate((cells) => cells.scrollIntoView());
  const box = await user.panel().boundingBox();
  await user.page.mouse.click(box.x + box.width - 9, box.y + box.height - 9);
  await user.sees("our walker fails");
  expect(await user.panel().boundingBox()).toEqual(box);
});

it("claims no walk while the input has a typo", async () => {
  const user = await open();
  await user.paste("G.\n.?");
  await user.press("Be the walker");
  await user.sees("line 2, column 2", ".playground [role=alert]");
  expect(await user.page.locator(".playground").textContent()).not.toMatch(
    /You reached|You are at/,
  );
  await user.doesNotSee("--");
  await user.paste("G.\n##");
  await user.sees("You are at row 1, column 2.");
});

it("follows typed moves, and marks one that is not a move", async () => {
  const user = await open();
  await user.paste("G..");
  await user.paste("RX", user.page.getByLabel("Moves from the start"));
  await user.sees('Row 1, column 3: move 2 is "X", not U, D, L or R.');
});

it.each(["U", " "])("tests the stones of a pasted maze, with %j left in Moves", async (text) => {
  const user = await open();
  await user.paste(text, user.page.getByLabel("Moves from the start"));
  await user.paste("GSS\n...\n...");
  await user.sees("our walker fails from 8 starts.");
});

it("says that moves were cleared, and why stones are not tested while there are moves", async () => {
  const user = await open();
  const moves = user.page.getByLabel("Moves from the start");
  await user.paste("U", moves);
  await user.paste("GSS\n...\n...");
  await user.sees("The moves for the old maze were cleared.");
  await user.paste("D", moves);
  await user.sees("Empty the Moves box to test your stones");
  await user.doesNotSee("our walker fails");
});

it.each([
  [".G", "from column 1 go right instead of left", "Step 1 of 1. Row 1, column 2: moved right"],
  [".\nG", "from row 1 go down instead of up", "Step 1 of 1. Row 2, column 1: moved down"],
])("tells what our walker does at the edge of %j", async (maze, rule, step) => {
  const user = await open();
  await user.paste(maze);
  await user.press("Watch our walker (spoiler)");
  await user.page.getByText("How our walker reads stones").click();
  await user.sees(rule);
  await user.press("Forward");
  await user.sees(step);
});

it("keeps the walker's keys working after any control is used", async () => {
  const user = await open();
  await user.paste("G.");
  await user.press("Be the walker");
  for (const name of ["Ours (spoiler)", "Mine"]) {
    await user.press(name);
    await user.keys("ArrowUp");
    await user.sees("Blocked.");
    await user.press("Undo");
    await user.doesNotSee("Blocked.");
  }
  await user.keys("ArrowLeft");
  await user.sees("You reached the goal");
  // This undo takes away the picture, which has the focus.
  await user.press("Forward");
  await user.keys("Control+z", "ArrowUp");
  await user.sees("Blocked.");
  await user.page.getByLabel("Seed").press("ArrowUp");
  await user.hasText("2", user.page.getByLabel("Seed"));
  await user.sees("Blocked.");
});

it("keeps the moves when a row is cut from the maze's text", async () => {
  const user = await (await seat()).open("maze");
  await user.paste("G..\n...\n...");
  const moves = user.page.getByLabel(/^Moves/);
  await moves.fill("RR");
  await user.input.evaluate((box) => (box.focus(), box.setSelectionRange(7, 11)));
  await user.keys("Control+x");
  await user.hasText("G..\n...");
  await user.hasText("RR", moves);
});
