// A smoke test. The thorough ones run in Chromium.
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { findProgram, serve } from "./browser";
import { solvedOf } from "./editor-support";
import { launchFirefox } from "./firefox";

const executablePath = findProgram("firefox-esr", "firefox");

describe.runIf(executablePath || process.env.GRID_REQUIRE_BROWSER)("in Firefox", () => {
  let firefox, server;
  beforeAll(async () => {
    [firefox, server] = await Promise.all([launchFirefox(executablePath), serve(inject("site"))]);
  });
  afterAll(() => Promise.all([firefox?.close(), server?.close()]));

  const inPage = (action, ...args) =>
    firefox.send("ExecuteScript", { script: `return (${action})(...arguments)`, args });
  const sees = (pattern) =>
    expect
      .poll(() => inPage(() => document.querySelector(".solve").innerText), { timeout: 120_000 })
      .toMatch(pattern);
  const press = (name) =>
    inPage((name) => {
      const buttons = [...document.querySelectorAll(".solve button")];
      buttons.find(({ innerText }) => innerText.trim() === name)?.click();
    }, name);

  async function run(code) {
    await inPage(() => (document.querySelector(".cm-content").focus(), null));
    await firefox.send("PerformActions", {
      actions: [
        {
          type: "key",
          id: "key",
          actions: ["keyDown", "keyUp"].flatMap((type) =>
            ["\ue009", "a"].map((value) => ({ type, value })),
          ),
        },
      ],
    });
    await inPage((code) => document.execCommand("insertText", false, code), code);
    await press("Run");
  }

  test("both languages run, and their faults have lines", async () => {
    await firefox.send("Navigate", { url: `${server.url}problems/maze.html` });
    await expect
      .poll(() => inPage(() => !!document.querySelector(".playground")), { timeout: 120_000 })
      .toBe(true);
    await press("Open the editor");
    await sees(/Judge/);
    for (const language of ["javascript", "python"]) {
      await inPage((value) => {
        Object.assign(document.querySelector(".solve select"), { value }).dispatchEvent(
          new Event("change"),
        );
      }, language);
      await press("Judge");
      await sees(/WA \(/);
      await run("\n\nnothing()");
      await sees(/RE \([^]*Go to line 3/);
      await run("\n1 1");
      await sees(/CE \([^]*Go to line 2/);
      await run(solvedOf("maze", language));
      await sees(/AC \(/);
    }
  });
});
