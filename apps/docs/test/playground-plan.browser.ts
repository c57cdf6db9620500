import { formatColoring } from "@grid/four-coloring";
import { describe, expect, it } from "vitest";
import { hardPlan } from "../../../packages/four-coloring/test/plans";
import { eventually, linkTo, useUsers } from "./playground-user";

const seat = useUsers();

async function open(device) {
  const user = await (await seat(device)).open("coloring");
  await user.press("Fill a plan");
  return user;
}

/** How often each letter is in the result, which must also be what the page says. */
async function countLetters(user, letters) {
  const result = await user.copy("Copy result");
  const counts = [...letters].map((letter) => result.split(letter).length - 1);
  const uses = counts.map((count, at) => `${letters[at]}\u00a0×\u00a0${count}`);
  await user.sees(`Letters used: ${uses.join(", ")}.`);
  return counts;
}

describe.each(["mouse", "touch"])("by %s", (device) => {
  it("makes a rectangle, and fills it evenly", async () => {
    const user = await open(device);
    await user.page.getByLabel("Rows", { exact: true }).fill("4");
    await user.page.getByLabel("Columns").fill("6");
    await user.press("New plan");
    await user.hasText("......\n".repeat(4));
    expect(await countLetters(user, "ABCD")).toEqual([6, 6, 6, 6]);
  });
});

it.each(["AB", "ABC", "ABCD"])("fills the first plan with %s, about evenly", async (letters) => {
  const user = await open();
  await user.setColors(letters.length);
  const counts = await countLetters(user, letters);
  expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
});

it("leaves a stored plan unshuffled, until a new one is begun", async () => {
  const state = { input: "A", mode: "fill", plan: "....\n....", shuffle: null };
  const user = await (await seat()).open("coloring", linkTo(JSON.stringify(state)));
  await user.hasText(state.plan);
  expect(await countLetters(user, "ABCD")).toEqual([4, 4, 0, 0]);
  await user.paste("..\n..\n..\n..");
  expect(await countLetters(user, "ABCD")).toEqual([2, 2, 2, 2]);
});

it("copies a table that has a column for each cell, and reads it back", async () => {
  const user = await open();
  await user.setColors(2);
  await user.paste("A.#\n...");
  const table = await user.copy("Copy as table");
  expect(table).toBe("A\tB\t#\nB\tA\tB\n");
  await user.paste(table);
  expect(await user.copy("Copy result")).toBe("AB#\nBAB\n");
  await user.paste("A.B");
  await user.sees("IMPOSSIBLE");
  await user.doesNotSee(/Copy as table|Letters used/);
});

it("suggests a dot for a blank cell", async () => {
  const user = await open();
  await user.paste("A\t\tB\n.\t.\t.");
  await user.sees(/line 1.*"\."/, ".playground [role=alert]");
});

it("says when the search gives up, and lets the plan be edited", async () => {
  const user = await open();
  await user.setColors(3);
  await user.paste(formatColoring(hardPlan()));
  await user.sees(/Not filled: .* ran out of steps.* free a cell, such as .*, or add a color\./);
  await user.doesNotSee(/IMPOSSIBLE|Copy result|violation/);
  await user.press("Hole");
  await user.pick([1, 1]);
  await eventually(() => user.input.inputValue()).toMatch(/^#/);
  await user.setColors(5);
  await user.sees("The plan is filled");
});

it("keeps the plan's size when it becomes impossible", async () => {
  const user = await open();
  await user.setColors(2);
  await user.paste("A.......\n........");
  const before = await user.window();
  await user.pick([1, 4]);
  await user.sees("two letters must alternate along its chain of 2 free cells");
  expect(await user.window()).toEqual(before);
});

it("undoes a plan that was made with Enter", async () => {
  const user = await open();
  await user.paste("A.B");
  await user.page.getByLabel("Columns").fill("2");
  await user.keys("Enter");
  await user.hasText("..\n".repeat(5));
  await user.keys("Control+z");
  await user.hasText("A.B");
});
