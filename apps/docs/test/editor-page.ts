// Drives the editor on the built site.
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { launchBrowser, serve } from "./browser";

/** These only stop a hang. */
const PATIENCE_MS = 240_000;

export class Editor {
  constructor(page) {
    this.page = page;
    this.root = page.locator(".solve");
    this.box = this.root.getByLabel("Your code");
    this.result = this.root.locator(".solve-result");
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  async choose(label, value) {
    await this.root.getByLabel(label).selectOption(value);
  }

  async write(code) {
    await this.box.press("ControlOrMeta+a");
    // As a paste, so that no line is indented and no bracket is closed.
    await this.box.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, code);
  }

  /** Only for short code, since the editor draws just the lines in view. */
  async code() {
    await this.box.waitFor();
    return (await this.box.locator(".cm-line").allTextContents()).join("\n");
  }

  async download() {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button("Download").click(),
    ]);
    const parts = await (await file.createReadStream()).toArray();
    return { name: file.suggestedFilename(), text: Buffer.concat(parts).toString() };
  }

  /** Clicks, and gives the text of the result, or of the notice that comes in its place. */
  async press(name, code) {
    if (code !== undefined) await this.write(code);
    await this.button(name).click();
    return this.outcome();
  }

  outcome() {
    return this.root.locator(".solve-result, div[role=alert]").innerText();
  }
}

/** Gives each test fresh storage, and fails it on a page error or a request to another host. */
export function useSite() {
  let browser, server, context, faults;
  const site = { requests: [] };
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serve(inject("site"))]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
    expect(faults ?? []).toEqual([]);
    const isOurs = (url) => url.startsWith(server.url) || /^(blob|data):/.test(url);
    expect(site.requests.splice(0).filter((url) => !isOurs(url))).toEqual([]);
  });

  site.visit = async (path, { prepare, waitUntil = "networkidle", ...options } = {}) => {
    if (!context) {
      faults = [];
      context = await browser.newContext(options);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("request", (request) => site.requests.push(request.url()));
      context.on("weberror", (event) => {
        // Where storage is blocked, VitePress's inline script for dark mode throws.
        if (!event.error().message.includes("check-dark-mode")) faults.push(event.error());
      });
    }
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(server.url + path, { waitUntil });
    return page;
  };
  site.open = async (problem, language = "python", options) => {
    const editor = new Editor(await site.visit(`problems/${problem}.html`, options));
    await editor.button("Open the editor").click();
    await editor.choose("Language", language);
    return editor;
  };
  return site;
}
