// What the reader made is kept, or they are told, and they are never left with no way on.
import { describe, expect, it } from "vitest";
import { eventually, linkTo, useUsers } from "./playground-user";

const seat = useUsers();
const open = async (problem, device) => (await seat(device)).open(problem);
const movesOf = (user) => user.page.getByLabel("Moves from the start");

describe.each(["mouse", "touch"])("by %s", (device) => {
  it("walks blind from the chosen start, and keeps it through new walks", async () => {
    const user = await open("maze", device);
    // Every lot falls on the first empty cell.
    await user.page.evaluate(() => void (Math.random = () => 0));
    await user.press("Start");
    await user.pick([3, 5]);
    await user.press("Be the walker");
    await user.sees("You are at row 3, column 5.");
    await user.press("New walk");
    await user.sees("You are at row 1, column 1.");
    await user.press("Try my own");
    await user.sees("The walker starts at row 3, column 5.");
  });

  it("says why a picked start fails, even one that is not listed", async () => {
    const user = await open("maze", device);
    await user.paste(`GSSSSSSS\n${"........\n".repeat(7)}`);
    await user.sees("The first 40 are listed.");
    await user.press("Start");
    await user.pick([8, 8]);
    const reason = /Our walker fails from row 8, column 8: move \d+ (stepped onto|was blocked)/;
    for (const place of [".caption", ".notice"]) await user.sees(reason, place);
    expect(await user.hidden(".notice p")).toEqual([]);
  });

  it("pans the player's board to a start picked on the heat map, and back on undo", async () => {
    const user = await open("gamejam", device);
    await user.generate("random", 60);
    await user.page.getByLabel("Heat map").check();
    async function expectStartInView() {
      const start = (await user.input.inputValue()).split("\n")[2].split(" ").map(Number);
      const folded = user.page.locator(".folded button", { hasText: "player" });
      if (await folded.count()) await folded.click();
      const { first, last } = await user.window(1);
      expect(start.map((at, axis) => first[axis] <= at && at <= last[axis])).toEqual([true, true]);
    }
    await user.pick((await user.window(2)).first, 2);
    await expectStartInView();
    await user.press("Undo");
    await expectStartInView();
  });

  it.each([
    ["Fill a plan", "A.\n.C", "The plan is filled"],
    ["Solve it for me", "AB\nBC", "After is our answer"],
    ["Color by hand", "AB\nBC", "4 violations"],
  ])("marks a letter that fewer colors lack in %j, to be repainted", async (mode, text, end) => {
    const user = await open("coloring", device);
    await user.press(mode);
    await user.paste(text);
    await user.setColors(2);
    await user.sees("Repaint 1 marked cell");
    expect(await user.page.locator(".spots button").allInnerTexts()).toEqual([
      "row 2, column 2 is C",
    ]);
    expect(await user.panel().locator("[data-ink=fault]").count()).toBe(1);
    await user.sees("Go to line 2");
    await user.pick([2, 2]);
    await user.sees(end);
    await user.doesNotSee("Go to line");
  });

  it("takes a claim that a coloring is impossible, and proves or refutes it", async () => {
    const user = await open("coloring", device);
    await user.paste("ABC\nCBA");
    await user.setColors(3);
    await user.press("Color by hand");
    await user.pick([1, 2], 1);
    await user.press("It is impossible");
    await user.sees("The claim replaced your coloring.");
    await user.sees(/IMPOSSIBLE: no letter works[^]*The answer is right\./);
    await user.press("Undo");
    await user.hasText("AAC\nCBA\n", user.answer);
    await user.setColors(4);
    await user.press("It is impossible");
    await user.sees("which is wrong: this grid has an answer");
    await user.pick([1, 1], 1);
    await user.sees('choose "A coloring"');
    await user.press("A coloring");
    await user.hasText("", user.answer);
  });

  it.each(["maze", "gamejam", "coloring"])("scrolls to a typo far down in %s", async (problem) => {
    const user = await open(problem, device);
    await user.generate(await user.page.getByLabel("Family").inputValue(), 150);
    const lines = (await user.input.inputValue()).split("\n");
    lines[100] = `${lines[100].slice(0, 120)}?${lines[100].slice(121)}`;
    await user.paste(lines.join("\n"));
    await user.input.evaluate((box) => box.scrollTo(0, 0));
    await user.page.getByRole("button", { name: "Go to line 101" }).click();
    await user.rest();
    const margins = await user.input.evaluate((box) => {
      const { lineHeight, fontSize, fontFamily } = getComputedStyle(box);
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.font = `${fontSize} ${fontFamily}`;
      const x = canvas.measureText("0".repeat(121)).width - box.scrollLeft;
      const y = 100.5 * parseFloat(lineHeight) - box.scrollTop;
      return [x, box.clientWidth - x, y, box.clientHeight - y];
    });
    expect(Math.min(...margins)).toBeGreaterThan(15);
    expect(await user.hidden("textarea:focus")).toEqual([]);
  });
});

it("keeps the step, in view, when a start is picked on GameJam's heat map", async () => {
  const user = await open("gamejam");
  await user.generate("random", 60);
  await user.page.getByLabel("Heat map").check();
  await user.press("Go to the player's game");
  const [step] = /Step \d+ of/.exec(await user.page.locator(".sentence").innerText());
  await user.pick((await user.window(2)).first, 2);
  await user.sees(step);
  const [[panel, ...cell], { first, last }] = [await user.current(), await user.window(1)];
  expect(panel).toBe(1);
  expect(cell.map((at, axis) => first[axis] <= at && at <= last[axis])).toEqual([true, true]);
});

it.each([
  ["a click", (user) => user.press("Stone").then(() => user.pick([1, 2]))],
  ["typing", (user) => user.keys("Control+Home", "ArrowRight", "Delete", ".")],
  ["a paste", (user) => user.paste("G..\n...")],
])("gives a verdict once %s has removed the last stone", async (_, remove) => {
  const user = await open("maze");
  await user.paste("GS.\n...");
  await remove(user);
  await eventually(() => user.input.inputValue()).not.toContain("S");
  await user.press("Wall");
  await user.sees("our walker fails from 3 starts");
  await user.generate("open", 5);
  await user.doesNotSee("our walker fails");
});

describe("with nothing in focus", () => {
  async function walk() {
    const user = await open("maze");
    await user.paste("G.");
    await user.press("Be the walker");
    return user;
  }
  async function settle(user) {
    await user.page.locator(".blind").waitFor();
    await user.rest();
  }

  it.each([
    ["a reload", (user) => user.page.reload()],
    ["a link", (user) => user.open("maze", linkTo('{"input":"G.","mode":"walk"}'))],
    [
      "Back",
      async ({ page }) => {
        await page.locator(".VPSidebar a[href*=gamejam]").first().click();
        await page.getByLabel("Heat map").waitFor();
        await page.goBack();
      },
    ],
  ])("a blind walk takes the arrow keys after %s", async (_, arrive) => {
    const user = await walk();
    await user.rest();
    await arrive(user);
    await settle(user);
    await user.keys("ArrowUp", "ArrowLeft");
    await user.sees("You reached the goal on move 2.");
  });

  it("a blind walk leaves alone a key that is scrolling the page", async () => {
    const user = await walk();
    await user.open("maze");
    await settle(user);
    await user.keys("ArrowDown");
    await user.page.locator(".blind").scrollIntoViewIfNeeded();
    await user.keys("ArrowDown", "ArrowLeft");
    await user.sees("You reached the goal on move 1.");
  });

  it("Ctrl+Z undoes after a reload", async () => {
    const user = await open("coloring");
    for (const text of ["AB", "CD"]) await user.paste(text);
    await user.page.reload();
    await user.input.scrollIntoViewIfNeeded();
    await user.keys("Control+z");
    await user.hasText("AB");
  });
});

it("says that Generate cleared the maze's start and moves, and only if it did", async () => {
  const user = await open("maze");
  await user.generate("open", 4);
  await user.doesNotSee("cleared");
  await user.paste("G..");
  await user.press("Start");
  await user.pick([1, 3]);
  await user.paste("L", movesOf(user));
  await user.generate("open", 5);
  await user.sees("The new input cleared the start and the moves. Undo");
  await user.press("Undo");
  await user.sees("From row 1, column 3 the walker is at row 1, column 2");
});

it.each(["gamejam", "coloring"])("says that Generate cleared the answer in %s", async (problem) => {
  const user = await open(problem);
  await user.paste("AB", user.answer);
  await user.generate("random", 5);
  await user.sees("The new input cleared the answer. Undo");
  await user.press("Undo");
  await user.hasText("AB", user.answer);
});

it.each([
  [
    "a wall",
    (user) =>
      user.press("Wall").then(() =>
        user.drag([
          [2, 3],
          [2, 2],
        ]),
      ),
  ],
  ["the goal", (user) => user.press("Goal").then(() => user.pick([2, 3]))],
  ["a paste", (user) => user.paste("G.")],
])("says that %s removed the start", async (_, cover) => {
  const user = await open("maze");
  await user.paste("G..\n...");
  await user.press("Start");
  await user.pick([2, 3]);
  await cover(user);
  await user.sees("The start was removed, since row 2, column 3 is no longer an empty cell. Undo");
  await user.press("Undo");
  await user.sees("The walker starts at row 2, column 3.");
});

describe("a link to a generated 100 x 100 input is short", () => {
  async function expectShortLink(problem, user, boxOf) {
    const link = await user.copy("Share link");
    expect(link.length).toBeLessThan(700);
    const other = await (await seat()).open(problem, new URL(link).hash);
    await other.hasText(await boxOf(user).inputValue(), boxOf(other));
  }

  it.each([["Stone"], ["Wall", "Stone"], ["Stone", "Wall"]].map((tools) => [tools]))(
    "with our stones, and the edits %j",
    async (tools) => {
      const user = await open("maze");
      await user.generate("rubble", 100);
      await user.press("Ours (spoiler)");
      for (const tool of tools) {
        await user.press(tool);
        const before = await user.input.inputValue();
        for (let col = 1; (await user.input.inputValue()) === before; col++)
          await user.pick([3, col]);
      }
      await expectShortLink("maze", user, ({ input }) => input);
    },
  );

  it("with one cell of the answer painted", async () => {
    const user = await open("coloring");
    await user.generate("random", 100);
    await user.press("Color by hand");
    await user.pick([1, 1], 1);
    await expectShortLink("coloring", user, ({ answer }) => answer);
  });
});
