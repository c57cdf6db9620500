import { afterEach, expect, it, vi } from "vitest";
import { scriptFor } from "../src/script";

afterEach(() => {
  vi.unstubAllGlobals();
});

function onWindows(folder, line) {
  vi.stubGlobal("process", { ...process, platform: "win32", cwd: () => folder });
  return scriptFor(line, "a&b\\debug");
}

it("writes a batch file that expands nothing", () => {
  expect(onWindows("C:\\100% & more!", `a.exe "%PATH% x" < case.in`)).toEqual({
    path: "a&b\\debug.cmd",
    text: [
      "@echo off",
      "setlocal DisableDelayedExpansion",
      `pushd "C:\\100%% & more!" || exit /b`,
      `a.exe "%%PATH%% x" < case.in`,
      "",
    ].join("\r\n"),
    command: `cmd /c call "a&b\\debug.cmd"`,
  });
});

it("has a batch file read as UTF-8 before a line that needs it", () => {
  expect(onWindows("C:\\한글", "a.exe").text).toMatch(/chcp 65001 >nul\r\npushd/);
});
