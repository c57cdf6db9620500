// A smoke test. The thorough ones run in Chromium.
import { drawMatch, parseMatch } from "@grid/gamejam-sim";
import { afterAll, beforeAll, describe, inject, it } from "vitest";
import storedLinks from "../../../test/compatibility/stored/0.1.0/links.json";
import { findProgram, serve } from "./browser";
import { launchFirefox } from "./firefox";
import { eventually, linkTo } from "./playground-user";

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
});
