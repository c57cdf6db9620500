// A smoke test. The thorough ones run in Chromium.
import { drawColoring, generateColoring } from "@grid/four-coloring";
import { drawMatch, parseMatch } from "@grid/gamejam-sim";
import { afterAll, beforeAll, describe, expect, inject, it } from "vitest";
import storedLinks from "../../../test/compatibility/stored/0.1.0/links.json";
import { folderWith } from "../../../test/support/folders";
import { findProgram, serve } from "./browser";
import { launchFirefox } from "./firefox";
import { eventually, linkTo } from "./playground-user";
import { PROBLEMS } from "./try-page";

const executablePath = findProgram("firefox-esr", "firefox");
const [CONTROL, RIGHT] = ["\ue009", "\ue014"];

describe.runIf(executablePath || process.env.GRID_REQUIRE_BROWSER)("in Firefox", () => {
  let firefox, server;
  beforeAll(async () => {
    [firefox, server] = await Promise.all([launchFirefox(executablePath), serve(inject("site"))]);
    await firefox.send("SetWindowRect", { width: 1366, height: 800 });
  });
  afterAll(() => Promise.all([firefox?.close(), server?.close()]));

  const read = (selector, property) =>
    firefox.send("ExecuteScript", {
      script: "return document.querySelector(arguments[0])?.[arguments[1]] ?? ''",
      args: [selector, property],
    });
  const sees = (text) => eventually(() => read("main", "innerText")).toContain(text);
  const hasInput = (text) =>
    eventually(() => read(".playground textarea[rows='7']", "value")).toBe(text);
  const find = (value) => firefox.send("FindElement", { using: "xpath", value });
  const act = (type, actions) =>
    firefox.send("PerformActions", { actions: [{ type, id: type, actions }] });

  async function open(path) {
    for (const url of ["about:blank", server.url + path]) await firefox.send("Navigate", { url });
  }

  async function press(name) {
    const [id] = Object.values(await find(`//button[normalize-space()="${name}"]`));
    await firefox.send("ElementClick", { id });
  }

  function pressKeys(...keys) {
    const all = (type) => keys.map((value) => ({ type, value }));
    return act("key", [...all("keyDown"), ...all("keyUp")]);
  }

  it("draws, steps, reloads and undoes", async () => {
    const input = "1\n3\nG..\n...\n...\n";
    await open(`problems/maze.html${linkTo(JSON.stringify({ input }))}`);
    await sees("Opened the shared link.");
    const origin = await find("//div[@class='surface']");
    const cell = Math.round((await read(".surface", "clientWidth")) / 3);
    await act("pointer", [
      { type: "pointerMove", origin, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", origin, x: cell, y: 0 },
      { type: "pointerUp", button: 0 },
    ]);
    await hasInput("1\n3\nG..\n.##\n...\n");
    await press("Forward");
    await sees("Step 1 of 4. Row 3, column 2: moved left");
    await firefox.send("Refresh");
    await sees("Step 1 of 4. Row 3, column 2: moved left");
    await press("Last");
    await pressKeys(CONTROL, "z");
    await hasInput(input);
  });

  it("opens a stored link", async () => {
    const [{ problem, hash }] = storedLinks;
    await open(`problems/${problem}.html${hash}`);
    await sees("Opened the shared link.");
    await hasInput("1\n3\nG..\n.##\n...\n");
  });

  it("steps a replay", async () => {
    const html = drawMatch(parseMatch("2\n1 1\n2 1\n1L 1L\n1U 1D")).toHtml();
    await open("index.html");
    await firefox.send("Navigate", { url: `data:text/html,${encodeURIComponent(html)}` });
    await press("Forward");
    await pressKeys(RIGHT);
    await sees("Step 2 of 5. Row 1, column 1: goorm would move left");
  });

  it("steps the replay of the largest coloring", async () => {
    const html = drawColoring(generateColoring({ rows: 500, cols: 500, seed: 1 })).toHtml();
    await firefox.send("Navigate", {
      url: `file://${folderWith({ "replay.html": html })}/replay.html`,
    });
    for (const name of ["Forward", "Last"]) await press(name);
    await sees("Row 500: its cells are colored");
  });

  it("pastes, undoes, shares and searches on the try page", async () => {
    const { program, reference, input } = PROBLEMS.walls;
    const editor = (label) => `[aria-label='${label}']`;
    const focus = (selector) =>
      firefox.send("ExecuteScript", {
        script: "document.querySelector(arguments[0]).focus()",
        args: [selector],
      });
    /** Through the real clipboard, by way of a box of the test's own. */
    async function paste(selector, text) {
      await firefox.send("ExecuteScript", {
        script:
          "document.body.appendChild(Object.assign(document.createElement('textarea'), { value: arguments[0] })).focus()",
        args: [text],
      });
      for (const key of "ax") await pressKeys(CONTROL, key);
      await focus(selector);
      for (const key of "av") await pressKeys(CONTROL, key);
    }
    const hasProgram = (text) =>
      eventually(() => read(editor("Your program"), "textContent")).toBe(text);

    await open("try.html");
    await press("New problem");
    await paste(editor("Your program"), program);
    await paste(editor("Input"), input);
    await paste(editor("The reference"), reference);
    await paste(editor("Your program"), "a slip");
    await hasProgram("a slip");
    await pressKeys(CONTROL, "z");
    await hasProgram(program);

    await press("Share link");
    await sees("the whole problem:");
    const link = await read(editor("Link"), "value");
    await paste(editor("Your program"), "changed");
    await open(link.slice(server.url.length));
    await sees("Opened the shared link");
    await hasProgram(program);
    await press("Find a mistake");
    await sees("WA (wrong answer)");
    expect(await read(editor("The input, to paste"), "textContent")).toMatch(
      PROBLEMS.walls.smallest,
    );
  });
});
