// What was on the screen stays on it.
import { describe, expect, it } from "vitest";
import { eventually, useUsers } from "./playground-user";

const seat = useUsers();

describe.each([
  ["maze", "mouse"],
  ["gamejam", "touch"],
  ["coloring", "mouse"],
])("%s, by %s", (problem, device) => {
  it("is where it was after a reload or Back, whatever was open above it", async () => {
    const user = await (await seat(device)).open(problem);
    const { page } = user;
    const top = async () => (await page.locator(".playground").boundingBox()).y;
    const follow = (link) => page.locator(link).first().dispatchEvent("click");
    const openEditor = () => page.locator(".cm-editor").waitFor();
    await user.press("Open the editor");
    await openEditor();
    for (const hint of await page.locator(".details summary").all()) await hint.click();
    await user.pick([1, 1]);
    const place = await top();
    async function expectInPlace() {
      await openEditor();
      await user.rest();
      expect(Math.abs((await top()) - place)).toBeLessThan(2);
    }

    await page.reload();
    await expectInPlace();

    await follow(".VPSidebar a[href*=playgrounds]");
    await page.getByRole("heading", { name: "Playgrounds and replays" }).waitFor();
    await page.goBack();
    await expectInPlace();

    await follow("h2 .header-anchor");
    await eventually(top).toBeGreaterThan(900);
    await page.goBack();
    await expectInPlace();

    await page.goto("about:blank");
    await page.goBack();
    await expectInPlace();
  });
});

it("goes to the playground only for someone who returns to it", async () => {
  const user = await (await seat()).open("maze");
  const scrolled = async () => {
    await user.panel().waitFor();
    await user.rest();
    return user.page.evaluate(() => scrollY);
  };
  await user.pick([1, 1]);
  await user.page.locator(".VPSidebar a[href*=gamejam]").first().click();
  await user.sees("Heat map");
  await user.page.locator(".VPSidebar a[href*=maze]").first().click();
  await user.sees("Be the walker");
  expect(await scrolled()).toBe(0);

  await user.pick([1, 1]);
  await user.page.reload();
  expect(await scrolled()).toBeGreaterThan(0);
  await user.page.mouse.move(300, 300);
  await user.page.mouse.wheel(0, -9000);
  await eventually(scrolled).toBe(0);
  await user.page.setViewportSize({ width: 800, height: 600 });
  expect(await scrolled()).toBe(0);
  await user.page.reload();
  expect(await scrolled()).toBe(0);
});

/** Steps until the step's cell is at the edge of its window, which is the first place to be lost. */
async function stepToTheEdge() {
  const user = await (await seat()).open("maze");
  await user.paste(
    `${".".repeat(60)}\n`.repeat(29) + `G${".".repeat(59)}\n` + `${".".repeat(60)}\n`.repeat(30),
  );
  await user.press("Start");
  await user.pick([1, 1]);
  await user.paste("R".repeat(40), user.page.getByLabel("Moves from the start"));
  await user.press("First");
  await user.keys(...Array((await user.window()).last[1] - 1).fill("ArrowRight"));
  await user.expectStepInView();
  return user;
}

it.each(["mouse", "touch"])("opens a link with its step in view, by %s", async (device) => {
  const { hash } = new URL(await (await stepToTheEdge()).copy("Share link"));
  const user = await (await seat(device)).open("maze");
  await user.pick([1, 1]);
  await user.open("maze", hash);
  await user.sees("Undo brings back what was here.");
  await user.expectStepInView();
  expect(await user.hidden(".notice p")).toEqual([]);
  await user.press("Close the notice");
  await user.doesNotSee("Opened the shared link.");
});

it("keeps the step in view as the window is resized", async () => {
  const user = await stepToTheEdge();
  for (const [width, height] of [
    [420, 600],
    [1366, 900],
    [1000, 500],
  ]) {
    await user.page.setViewportSize({ width, height });
    await user.rest();
    await user.expectStepInView();
  }
});

it("does not go back to a step that the reader has left", async () => {
  const user = await stepToTheEdge();
  await user.panel().hover();
  await user.page.mouse.wheel(0, 600);
  await eventually(async () => (await user.window()).first[0]).toBeGreaterThan(20);
  await user.page.evaluate(() => scrollTo(0, 0));
  await user.rest();
  await user.page.setViewportSize({ width: 420, height: 600 });
  await user.rest();
  expect((await user.window()).first[0]).toBeGreaterThan(20);
  expect(await user.page.evaluate(() => scrollY)).toBe(0);
});
