// Uses a playground or a replay as a person does: with a mouse, a keyboard or a finger.
import { deflateSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { launchBrowser, serve } from "./browser";

export const DEVICES = ["mouse", "keyboard", "touch"];
const LAPTOP = { width: 1366, height: 700 };
const PHONE = { width: 360, height: 640 };

/** Waits long enough for a busy machine. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

export const linkTo = (json) => `#play=1.${deflateSync(json).toString("base64url")}`;

/** Rows and columns count from 1 here, as they do on screen. */
class User {
  constructor(page, device, site) {
    Object.assign(this, { page, device, site });
    this.input = page.getByLabel(/^(Input|Plan), to type/);
    this.answer = page.getByLabel("Answer to check");
  }

  async open(problem, hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site}problems/${problem}.html${hash}`);
    await this.page.locator(".playground").waitFor();
    return this;
  }

  async press(name) {
    const button = this.page.getByRole("button", { name, exact: true }).first();
    if (this.device === "keyboard") await button.press("Enter");
    else await (this.device === "touch" ? button.tap() : button.click());
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Replaces a box's text in one stroke, as a paste does. */
  async paste(text, box = this.input) {
    await box.fill(text);
  }

  async generate(family, size) {
    await this.page.getByLabel("Family").selectOption(family);
    await this.page.getByLabel("Size").fill(`${size}`);
    await this.press("Generate");
  }

  setColors(colors) {
    return this.page.getByRole("combobox", { name: "Colors" }).selectOption(`${colors}`);
  }

  async copy(button) {
    await this.press(button);
    await this.sees(new RegExp(`${button.split(" ").at(-1)} copied\\.`, "i"));
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  sees(text, selector = ".playground") {
    return eventually(() => this.page.locator(selector).innerText()).toMatch(text);
  }

  doesNotSee(text, selector = ".playground") {
    return eventually(() => this.page.locator(selector).innerText()).not.toMatch(text);
  }

  hasText(text, box = this.input) {
    return eventually(() => box.inputValue()).toBe(text);
  }

  panel(index = 0) {
    return this.page.locator(".cells").nth(index);
  }

  /** The size of a cell, and the first and last cells that are wholly in view. */
  window(panel = 0) {
    return this.panel(panel).evaluate((cells) => {
      const pixels = parseFloat(cells.querySelector(".cursor").style.width);
      const [first, last] = [(at) => Math.ceil(at / pixels) + 1, (at) => Math.floor(at / pixels)];
      const { scrollTop, scrollLeft, clientHeight, clientWidth } = cells;
      return {
        pixels,
        first: [first(scrollTop), first(scrollLeft)],
        last: [last(scrollTop + clientHeight), last(scrollLeft + clientWidth)],
      };
    });
  }

  async pointOf([row, col], panel) {
    await this.panel(panel).evaluate((cells) => cells.scrollIntoView({ block: "center" }));
    const { pixels } = await this.window(panel);
    const { x, y } = await this.panel(panel).locator(".surface").boundingBox();
    return { x: x + (col - 0.5) * pixels, y: y + (row - 0.5) * pixels };
  }

  async moveCursor([row, col], panel = 0) {
    await this.panel(panel).focus();
    const label = await this.panel(panel).getAttribute("aria-label");
    const [, atRow, atCol] = /row (\d+), column (\d+)$/.exec(label);
    const run = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
    await this.keys(...run(row - atRow, "ArrowUp", "ArrowDown"));
    await this.keys(...run(col - atCol, "ArrowLeft", "ArrowRight"));
  }

  async pick(cell, panel = 0) {
    if (this.device === "keyboard") {
      await this.moveCursor(cell, panel);
      return this.keys("Space");
    }
    const { x, y } = await this.pointOf(cell, panel);
    await (this.device === "touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** The mouse with its button, or a finger. */
  async pointer() {
    if (this.device !== "touch") {
      const { mouse } = this.page;
      const move = ({ x, y }) => mouse.move(x, y);
      return { down: (point) => move(point).then(() => mouse.down()), move, up: () => mouse.up() };
    }
    const session = await this.page.context().newCDPSession(this.page);
    const touch =
      (type) =>
      (...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
    return { down: touch("touchStart"), move: touch("touchMove"), up: touch("touchEnd") };
  }

  /** Jumps from each cell to the next, as the fastest hand would. */
  async drag(cells, panel = 0) {
    const points = [];
    for (const cell of cells) points.push(await this.pointOf(cell, panel));
    const pointer = await this.pointer();
    for (const [at, point] of points.entries()) await (at ? pointer.move : pointer.down)(point);
    // A finger that leaves at speed is a fling to the browser, which takes the next tap to stop it.
    if (this.device === "touch") await this.rest();
    await pointer.up();
  }

  /** Lets pass the frames in which the page may still scroll or lay itself out. */
  rest() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** The cell that is marked as the step's, as a panel, a row and a column. */
  current() {
    return this.page.locator(".current:visible").evaluate((mark) => {
      const { top, left, width } = mark.style;
      const panel = [...document.querySelectorAll(".current")].indexOf(mark);
      return [
        panel,
        ...[top, left].map((at) => Math.round(parseFloat(at) / parseFloat(width)) + 1),
      ];
    });
  }

  /** Of these selectors, those with no visible element, or whose first is cut off or covered. */
  hidden(...selectors) {
    return this.page.evaluate((all) => {
      const isShown = (element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const owner = element.closest(".cells") ?? element;
        return [top + 2, bottom - 2].every((y) =>
          [left + 4, right - 4].every((x) => owner.contains(document.elementFromPoint(x, y))),
        );
      };
      return all.filter((selector) => {
        const found = [...document.querySelectorAll(selector)].find((one) => one.offsetHeight > 0);
        return !found || !isShown(found);
      });
    }, selectors);
  }

  /** The step's cell, its panel's numbers, the sentence and the controls must all be on screen. */
  async expectStepInView() {
    const figure = "figure:has(.current:not([hidden]))";
    const parts = [
      ".current",
      `${figure} .across`,
      `${figure} .down`,
      ".sentence",
      ".steps",
      ".bar input",
    ];
    await eventually(() => this.hidden(...parts)).toEqual([]);
  }
}

/** Gives a function that seats a user at a fresh browser profile. Any error in a page fails the test. */
export function useUsers() {
  let browser, server;
  const [contexts, problems] = [[], []];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serve(inject("site"))]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(problems.splice(0)).toEqual([]);
  });

  return async (device = "mouse") => {
    const isTouch = device === "touch";
    const context = await browser.newContext({
      viewport: isTouch ? PHONE : LAPTOP,
      ...(isTouch && { hasTouch: true, isMobile: true }),
      permissions: ["clipboard-read", "clipboard-write"],
    });
    contexts.push(context);
    const page = await context.newPage();
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) problems.push(message.text());
    });
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(server.url)) problems.push(`Left for ${url}`);
    });
    return new User(page, device, server.url);
  };
}
