import { drawColoring, generateColoring, parseColoring } from "@grid/four-coloring";
import { drawMatch, generateMatch, parseMatch } from "@grid/gamejam-sim";
import { judge } from "@grid/judge";
import { formatReplay } from "@grid/judge/internal";
import { drawMaze, generateMaze, parseMaze, placeStones } from "@grid/maze-strategy";
import { findWorstStart } from "@grid/maze-strategy/internal";
import { describe, expect, it } from "vitest";
import { DEVICES, eventually, useUsers } from "./playground-user";

const seat = useUsers();

async function open(picture, device) {
  const user = await seat(device);
  const url = `${user.site}replay.html`;
  await user.page.route(url, (route) =>
    route.fulfill({ contentType: "text/html", body: picture.toHtml() }),
  );
  await user.page.goto(url);
  return user;
}

const KEYS = { First: "Home", Back: "ArrowLeft", Forward: "ArrowRight", Last: "End" };
const go = (user, name) => (user.device === "keyboard" ? user.keys(KEYS[name]) : user.press(name));

/** Judges a program that changes run 1's rows with `mark`, and makes these moves in run 2. */
async function failureOf(mark, moves) {
  const program = ({ readLine, write }) => {
    if (readLine() === "1") {
      const rows = Array.from({ length: Number(readLine()) }, readLine);
      return write(`${mark(rows.join("\n"))}\n`);
    }
    for (const move of moves) if (readLine()) write(`${move}\n`);
  };
  return (await judge("maze", program, { shrinkTime: 0 })).failure;
}

describe.each(DEVICES)("by %s", (device) => {
  it.each([
    [
      "maze",
      () =>
        drawMaze(parseMaze("#..G"), {
          start: { row: 0, col: 2 },
          title: "</title><script>throw 1</script>",
        }),
      "Step 2 of 4. Row 1, column 2: tried left and was blocked",
    ],
    [
      "match",
      () => drawMatch(parseMatch("2\n1 1\n2 1\n1L 1L\n1U 1D")),
      "Step 2 of 5. Row 1, column 1: goorm would move left",
    ],
    [
      "proof",
      () => drawColoring(parseColoring("ABC\nCBA"), { colors: 3 }),
      "Row 2, column 1: it was C and the cell above is B, so it must be A",
    ],
  ])("steps a %s forward and back", async (_, draw, note) => {
    const user = await open(draw(), device);
    const drawing = () =>
      user.page.locator(".sheet").evaluateAll((all) => all.map((one) => one.innerHTML));
    await go(user, "Forward");
    const first = await drawing();
    await go(user, "Forward");
    await user.sees(note, ".sentence");
    expect(await drawing()).not.toEqual(first);
    await go(user, "Back");
    expect(await drawing()).toEqual(first);
  });

  it.each([
    [
      "maze",
      () => {
        const maze = placeStones(
          generateMaze({ rows: 100, cols: 100, seed: 1, family: "corridor" }),
        );
        return drawMaze(maze, { start: findWorstStart(maze), heatMap: true });
      },
    ],
    [
      "match",
      () => drawMatch(generateMatch({ size: 200, seed: 1, family: "tour" }), { heatMap: true }),
    ],
    [
      "proof",
      () => {
        const recipe = { rows: 500, cols: 500, seed: 1, family: "double-clash", colors: 3 };
        return drawColoring(generateColoring(recipe), { colors: 3 });
      },
    ],
  ])("keeps a contest-size %s's step in view, and draws little else", async (_, draw) => {
    const user = await open(draw(), device);
    for (const name of ["Forward", "Last", "Back"]) {
      await go(user, name);
      await user.expectStepInView();
      const [panel, row, col] = await user.current();
      await user.sees(`Row ${row}, column ${col}:`, ".sentence");
      const figure = user.page.locator("figure").nth(panel);
      expect(await figure.locator(".down span").allTextContents()).toContain(`${row}`);
      expect(await figure.locator(".across span").allTextContents()).toContain(`${col}`);
    }
    expect((await user.page.locator(".panels").innerHTML()).length).toBeLessThan(400_000);
  });
});

it("marks the cell of a bad run 1", async () => {
  const { picture, position } = await failureOf((rows) => rows.replace("G", "S"), []);
  const user = await open(picture, "touch");
  await user.expectStepInView();
  await user.sees('this cell was "G" and is now "S"', ".sentence");
  expect(await user.current()).toEqual([1, position.row + 1, position.col + 1]);
  expect(await user.panel(1).locator("[data-ink=fault]").count()).toBe(1);
});

it("marks the move that is a bad letter in run 2", async () => {
  const { picture, start } = await failureOf(String, ["x"]);
  const user = await open(picture);
  await user.sees('move 1 is "x", not U, D, L or R', ".sentence");
  expect(await user.current()).toEqual([0, start.row + 1, start.col + 1]);
  expect(await user.panel().locator("[data-ink=fault]").count()).toBe(1);
});

it("names the spent cell as the one that collapses", async () => {
  const user = await open(
    drawMaze(parseMaze("G.."), { start: { row: 0, col: 1 }, attempts: "URL" }),
  );
  await user.sees(
    "Row 1, column 2: moved left to here; this cell has no durability left, so it collapses.",
    ".sentence",
  );
  expect(await user.current()).toEqual([0, 1, 2]);
});

it("has no step buttons where there is no step", async () => {
  const { page } = await open(drawMaze(parseMaze("G..")));
  expect(await page.locator("button:visible:enabled").count()).toBe(0);
});

it("fits a whole grid, and keeps its view over a reload", async () => {
  const user = await open(drawMatch(generateMatch({ size: 200, seed: 1 })));
  await user.press("Forward");
  await user.press("Fit the whole grid");
  await user.page.waitForFunction(() => history.state?.zoom < 0);
  await user.page.reload();
  await user.sees("Step 1 of", ".sentence");
  const { first, last } = await user.window();
  expect(first).toEqual([1, 1]);
  expect(Math.min(...last)).toBeGreaterThanOrEqual(199);
});

it("stays in the reader's column while a large coloring steps through its rows", async () => {
  const user = await open(drawColoring(generateColoring({ rows: 500, cols: 500, seed: 1 })));
  await user.panel(1).evaluate((cells) => cells.scrollTo(cells.scrollWidth / 2, 0));
  await user.page.waitForFunction(() => history.state?.centers[1]?.col > 200);
  const before = await user.window(1);
  await user.press("Forward");
  await user.press("Last");
  await user.sees("Row 500: its cells are colored", ".sentence");
  const after = await user.window(1);
  expect([after.first[1], after.last[0]]).toEqual([before.first[1], 500]);
  const [mark, view] = await Promise.all(
    [user.page.locator(".current:visible"), user.panel(1)].map((one) => one.boundingBox()),
  );
  expect(mark.x + mark.width).toBeGreaterThan(view.x + view.width);
});

it("says that an answer is wrong, when it has more violations than are marked", async () => {
  const before = generateColoring({ rows: 200, cols: 200, seed: 1 });
  const user = await open(drawColoring(before, { after: before }));
  await user.sees(/The answer has at least 10,?000 violations/, "main");
});

it.each(["light", "dark"])("shows a fitted walk against the floor in %s mode", async (theme) => {
  const maze = placeStones(generateMaze({ rows: 100, cols: 100, seed: 1 }));
  const user = await open(drawMaze(maze, { start: findWorstStart(maze) }));
  await user.page.emulateMedia({ colorScheme: theme });
  await user.press("Fit the whole grid");
  const contrast = await user.page.locator(".distant [data-ink=line]").evaluate((line) => {
    const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    pen.filter = getComputedStyle(line.closest(".sheet")).filter;
    const luminances = [getComputedStyle(line).stroke, "white"].map((color) => {
      pen.fillStyle = color;
      pen.fillRect(0, 0, 9, 9);
      const [red, green, blue] = [...pen.getImageData(4, 4, 1, 1).data].map(
        (part) => (part / 255) ** 2.2,
      );
      return 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    });
    return Math.max(...luminances) / Math.min(...luminances);
  });
  expect(contrast).toBeGreaterThan(4);
});

it("keeps the fault's frame off the durability", async () => {
  const start = { row: 0, col: 1 };
  const user = await open(drawMaze(parseMaze("G.."), { start, attempts: "URL" }));
  const frame = user.panel().locator("[data-ink=fault]");
  const covered = await frame.evaluate((path) =>
    [...path.parentNode.querySelectorAll("[data-ink=zero], [data-ink=one]")].map((digit) => {
      const points = Array.from({ length: digit.getTotalLength() }, (_, at) => at);
      return points.some((at) => path.isPointInStroke(digit.getPointAtLength(at)));
    }),
  );
  expect(covered).toEqual([false, false]);
});

it("opens a long output at its marked line, on a phone, and lets the keyboard through it", async () => {
  const { picture } = await failureOf(String, ["x"]);
  const output = `${"1\n".repeat(600_000)}${"2 ".repeat(500)}<b>\n${"1\n".repeat(600_000)}`;
  const failure = { message: "", case: "", input: "1\n", stderr: "", picture };
  const found = { runs: [{ output }], line: 600_001, column: 1001 };
  const html = formatReplay({ verdict: "WA", failure, notes: [] }, found);
  const { page } = await open({ toHtml: () => html }, "touch");
  const box = page.getByRole("group", { name: "Your output" });
  expect(await box.locator("mark").textContent()).toMatch(/2 <b>$/);
  const [frame, place] = [await box.boundingBox(), await box.locator("i").boundingBox()];
  for (const [start, size] of [
    ["x", "width"],
    ["y", "height"],
  ]) {
    expect(place[start]).toBeGreaterThan(frame[start]);
    expect(place[start]).toBeLessThan(frame[start] + frame[size]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await box.locator("summary:visible").count()).toBeLessThanOrEqual(40);

  const step = await page.locator(".sentence").textContent();
  await box.press("Home");
  expect(await page.locator(".sentence").textContent()).toBe(step);
  await box.locator("summary").first().press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await eventually(() => box.locator("pre").first().getAttribute("data-numbers")).toMatch(
    /^1\n2\n/,
  );
});
