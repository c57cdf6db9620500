import { findPlanViolations, parseColoring, parsePlan } from "@grid/four-coloring";
import { createGrid } from "@grid/grid-io";
import { checkColoring } from "@grid/judge/internal";
import { describe, expect, it } from "vitest";
import { DEVICES, eventually, useUsers } from "./playground-user";

const seat = useUsers();
const open = async (device) => (await seat(device)).open("coloring");

describe.each(DEVICES)("by %s", (device) => {
  it("steps through a proof with each reason, and a pick on it changes nothing", async () => {
    const user = await open(device);
    await user.paste("ABC\nCBA");
    await user.setColors(3);
    await user.sees("IMPOSSIBLE: no letter works");
    await user.press("Forward");
    await user.sees(/Step 1 of \d+\..* suppose that it becomes/);
    await user.press("Forward");
    await user.sees("Row 2, column 1: it was C and the cell above is B, so it must be A");
    expect(await user.current()).toEqual([1, 2, 1]);
    await user.press("Last");
    await user.sees("but so is its neighbor");
    await user.expectStepInView();
    await user.pick([1, 2], 2);
    await user.hasText("ABC\nCBA");
  });

  it("edits the input on Before, and never on After", async () => {
    const user = await open(device);
    await user.paste("AA\nBC");
    await user.press("D");
    await user.pick([1, 1], 1);
    await user.pick([2, 2], 0);
    await user.hasText("2 2\nAA\nBD\n");
  });

  it("keeps a coloring made by hand while the input is typed in", async () => {
    const user = await open(device);
    await user.paste("AA\nBC");
    await user.press("Color by hand");
    await user.sees("5 violations");
    await user.press("D");
    await user.pick([1, 1], 1);
    await user.sees("3 violations");
    await user.input.focus();
    await user.keys("Control+End", "Backspace", "b");
    await user.hasText("AA\nBb");
    await user.hasText("DA\nBC\n", user.answer);
    await user.sees("2 violations");
  });

  it("names each violation of a pasted answer as the command does, and goes to it", async () => {
    const user = await open(device);
    await user.generate("one-letter", 60);
    const input = await user.input.inputValue();
    const rows = (await user.copy("Copy result")).split("\n");
    rows[0] = `Z${rows[0].slice(1)}`;
    rows[59] = rows[59].slice(0, 59) + input.at(-2);
    const output = rows.join("\n");
    await user.paste(output, user.answer);
    const { rule, message } = checkColoring(parseColoring(input), output, 4);
    await user.sees(`Wrong answer (${rule}): ${message}`);
    await user.doesNotSee("Every cell changed");
    const last = `row 60, column 60 is unchanged: it is still ${input.at(-2)}`;
    expect(await user.page.locator(".spots button").allInnerTexts()).toEqual([message, last]);
    await user.press(last);
    expect(await user.current()).toEqual([1, 60, 60]);
    await user.expectStepInView();
    expect(await user.window(0)).toEqual(await user.window(1));
  });

  it("fills a plan of holes and fixed cells", async () => {
    const user = await open(device);
    const input = await user.input.inputValue();
    await user.press("Fill a plan");
    await user.paste("...\n...");
    await user.press("Hole");
    await user.pick([1, 2]);
    await user.press("C");
    await user.pick([2, 2]);
    await user.hasText(".#.\n.C.\n");
    const filled = createGrid((await user.copy("Copy result")).trim().split("\n"));
    expect(findPlanViolations(parsePlan(".#.\n.C."), filled)).toEqual([]);
    await user.pick([2, 3]);
    expect(await user.copy("Copy result")).toBe("IMPOSSIBLE\n");
    await user.press("Solve it for me");
    await user.hasText(input);
  });
});

it("takes letters typed on After", async () => {
  const user = await open("keyboard");
  await user.paste("AA\nBC");
  await user.press("Color by hand");
  await user.panel(1).focus();
  await user.keys("d", "ArrowRight", "b", "ArrowDown", "a", "ArrowLeft", "c");
  await user.sees("Every cell changed");
  await user.keys("e");
  await user.sees("E is not one of the 4 letters");
});

it.each([
  ["IMPOSSIBLE", "(not-impossible): the output is IMPOSSIBLE, but this grid has an answer"],
  ["BC\nCA\nCA", '(format): line 3, "CA", follows the last row'],
  ["BC\nC", '(format): row 2, "C", has 1 character, expected 2'],
])("claims no success for the answer %j", async (output, text) => {
  const user = await open();
  await user.paste("AA\nBC");
  await user.doesNotSee("Every cell changed");
  await user.paste(output, user.answer);
  await user.sees(text);
  await user.doesNotSee(/Every cell changed|is right/);
});

describe("an answer that was painted on a larger grid", () => {
  async function paint(user, ...rows) {
    await user.press("Color by hand");
    for (const [row, letters] of rows.entries())
      for (const [col, letter] of [...letters].entries()) {
        await user.moveCursor([row + 1, col + 1], 1);
        await user.keys(letter);
      }
    await user.sees("The answer is right.");
  }

  async function openPainted() {
    const user = await open();
    await user.paste("AAA\nAAA");
    await paint(user, "bcb", "cbc");
    return user;
  }

  it("goes when a new input is pasted, and comes back with it", async () => {
    const user = await openPainted();
    await user.paste("BB\nBB");
    await user.sees("The answer to the old grid was cleared.");
    await user.doesNotSee("Wrong answer");
    await user.press("Undo");
    await user.hasText("BCB\nCBC\n", user.answer);
    await user.press("Redo");
    await paint(user, "ac", "ca");
  });

  it("is cut by painting, if the input was made smaller by typing", async () => {
    const user = await openPainted();
    await user.input.focus();
    await user.keys("Control+End", "Backspace", "Control+Home", "Delete");
    await user.sees("Wrong answer (format)");
    await paint(user, "d");
    await user.sees("The answer was cut to the grid's size.");
    await user.hasText("DC\nCB\n", user.answer);
  });
});

it("keeps an answer that is pasted before its input", async () => {
  const user = await open();
  await user.paste("BC\nCB", user.answer);
  await user.paste("AA\nAA");
  await user.sees("The answer is right.");
});

it("offers both methods when asked", async () => {
  const user = await open();
  await user.paste("AA\nBC");
  await user.doesNotSee("checkerboard");
  await user.page.getByText("Choose our method").click();
  await user.press("checkerboard");
  expect(await user.copy("Copy result")).toBe("BC\nCA\n");
});

it("pans and zooms Before and After together", async () => {
  const user = await open();
  await user.generate("random", 500);
  await user.panel(1).hover();
  await user.page.mouse.wheel(900, 600);
  await eventually(async () => (await user.window(0)).first[0]).toBeGreaterThan(20);
  const { pixels } = await user.window(0);
  await user.press("Zoom out");
  expect((await user.window(0)).pixels).toBeLessThan(pixels);
  expect(await user.window(0)).toEqual(await user.window(1));
});
