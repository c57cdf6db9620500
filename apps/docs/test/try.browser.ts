// The page for one's own problem, from the first press to the download.
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { grid } from "../../../packages/cli/test/support";
import stored from "../../../test/compatibility/stored/0.4.0/try.json";
import { folderWith } from "../../../test/support/folders";
import { EXAMPLE } from "../try/example";
import { useSite } from "./editor-page";
import { linkTo, PHONE, PROBLEMS, TryPage } from "./try-page";

const site = useSite();
const { walls, largest, gaps } = PROBLEMS;
const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const WALLS = {
  ...walls,
  language: "javascript",
  referenceLanguage: "javascript",
  shape: "n m; n x m chars .#; n,m <= 2",
};

async function unzip(form, name = "Download") {
  const [file] = await Promise.all([form.page.waitForEvent("download"), form.button(name).click()]);
  const zip = unzipSync(Buffer.concat(await (await file.createReadStream()).toArray()));
  return Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

describe("a search", () => {
  it("finds the example's mistake at the first press, by keyboard, and accepts the fix", async () => {
    const form = await TryPage.open(site);
    await form.field("The reference").focus();
    for (const key of ["Escape", "Tab", "Enter"]) await form.page.keyboard.press(key);
    expect(await form.outcome()).toMatch(/^WA /);
    expect([
      await form.shown("The input, to paste"),
      await form.shown("Output"),
      await form.shown("Expected output"),
    ]).toEqual([expect.stringMatching(/^2 [23]\n/), "2\n", "1\n"]);
    await form.result.locator(".picture .surface").waitFor();

    const program = form.editor("Your program");
    await program.write((await program.code()).replace("(r, c - 1)", "$&, (r - 1, c)"));
    expect(await form.outcome()).toContain("has changed since");
    expect(await form.search()).toContain("passed 1001 of 1001 cases");
  });

  it.each([
    ["a grid in JavaScript", walls, "WA", "main.js"],
    ["a list in Python", largest, "WA", "main.py"],
    ["a crash, with no reference", gaps, "RE", "main.py"],
  ])(
    "shrinks %s on a phone, as grid stress does in the download",
    async (_, problem, verdict, file) => {
      const form = await TryPage.open(site, "", PHONE);
      await form.paste(problem);
      expect(await form.search()).toMatch(new RegExp(`^${verdict} `));
      const input = await form.shown("The input, to paste");
      expect(input).toMatch(problem.smallest);
      expect(await form.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

      const cwd = folderWith(await unzip(form));
      const { stdout } = await grid(
        ["stress", join("problem", file), "--json", "--time-limit", "30"],
        { cwd },
      );
      expect(JSON.parse(stdout)).toMatchObject({ verdict, failure: { input } });
    },
  );

  it.each([
    [{ reference: "" }, /^No crash or timeout was found[^]*add a reference/],
    [{ shape: "" }, /^Only the sample was run[^]*needs a shape/],
    [{ shape: "n m; n x" }, /^The shape has a mistake: line 1/],
    [{ shape: "n" }, /^The sample does not fit the shape: line 1/],
  ])("with %j is not called accepted", async (fields, said) => {
    const form = await TryPage.open(
      site,
      linkTo({ ...WALLS, input: "1 1\n#\n", answer: "1", ...fields }),
    );
    expect(await form.search()).toMatch(said);
  });

  it("of a problem that is pasted over the example leaves out the example's reference", async () => {
    const form = await TryPage.open(site);
    await form.editor("Input").write(walls.input);
    expect(await form.editor("The reference").code()).toContain("floor");
    await form.editor("Your program").write(walls.program);
    await eventually(() => form.editor("The reference").code()).toBe("");
    await form.field("The reference").press("ControlOrMeta+z");
    expect((await unzip(form))["problem/solution.py"]).toContain("floor");
  });

  it("keeps a reader's shape that happens to be the example's", async () => {
    const form = await TryPage.open(site, linkTo({ ...WALLS, shape: EXAMPLE.shape }));
    await form.root.getByText("Opened the shared link").waitFor();
    await form.editor("Your program").write("changed");
    await form.editor("Input").write("1 1\n.\n");
    expect((await unzip(form))["problem/shape.txt"]).toBe(EXAMPLE.shape);
  });

  it("stops at once in an endless loop, and can be made again", async () => {
    const form = await TryPage.open(
      site,
      linkTo({ ...WALLS, input: "", reference: "for (;;); // console.log(" }),
    );
    await form.button("Find a mistake").click();
    await form.root.getByText(/^Case \d/).waitFor();
    expect(await form.press("Stop")).toBe("Stopped.");
    await form.editor("The reference").write(walls.reference);
    expect(await form.search()).toMatch(/^WA /);
  });

  it.each([
    ["\n\n1 1", /reference does not compile/, "Go to line 3"],
    ["null.x", /the reference failed[^]*The input:\n1 1/],
    [
      `require("child_process").execSync("a")`,
      /reference cannot be run here[^]*grid stress problem\/main\.js/,
    ],
  ])("gives no verdict for the reference %j", async (reference, said, button) => {
    const form = await TryPage.open(site, linkTo({ ...WALLS, input: "", reference }));
    expect(await form.search()).toMatch(said);
    if (!button) return;
    await form.button(button).click();
    expect(await form.page.evaluate(() => document.activeElement.ariaLabel)).toBe("The reference");
  });

  it("offers to replace non-breaking spaces", async () => {
    const program = largest.program.replace("    ", "\u00a0".repeat(4));
    const form = await TryPage.open(site, linkTo({ ...largest, program }));
    expect(await form.search()).toMatch(/^CE [^]*non-breaking/);
    await form.button("Replace them with plain spaces").click();
    expect(await form.editor("Your program").code()).toBe(largest.program);
  });

  it("in C++ is left to the command", async () => {
    const form = await TryPage.open(site);
    await form.editor("Your program").write("#include <cstdio>\nint main() {}");
    expect(await form.root.locator(".try-bar").innerText()).toMatch(
      /C\+\+ cannot run[^]*grid stress problem\/main\.cpp/,
    );
    expect(Object.keys(await unzip(form, "Download the problem"))).toEqual(
      ["main.cpp", "solution.py", "shape.txt", "test/1.in", "test/1.out"].map(
        (name) => `problem/${name}`,
      ),
    );
  });
});

describe("the shape", () => {
  it("follows the sample until it is edited, and its mistakes are marked", async () => {
    const form = await TryPage.open(site);
    const shape = form.editor("Shape");
    await form.editor("Input").write("2 3\nab.\n.ba\n");
    await eventually(() => shape.code()).toMatch(/^n m\nn x m chars .*a.*b/);
    await shape.write("n m\nn x m chars .ab\nn <= k");
    await eventually(() => shape.box.locator(".cm-fault").allTextContents()).toEqual(["n <= k"]);
    await shape.write("n m\nn x m chars .ab\nn = 1");
    await form.root.getByText("The sample does not fit the shape").waitFor();
    const inputs = await form.root.locator(".try-inputs pre").allTextContents();
    expect(inputs).toEqual(Array(3).fill(expect.stringMatching(/^1 \d+\n[.ab]+$/)));

    await form.editor("Input").write("1 2\n..\n");
    await form.button("Draft it from the sample").click();
    await eventually(() => shape.code()).not.toContain("n = 1");
    await shape.box.press("ControlOrMeta+z");
    await eventually(() => shape.code()).toContain("n = 1");
    await form.button("Draft it from the sample").click();
    await form.button("Undo the draft").click();
    await eventually(() => shape.code()).toContain("n = 1");
  });
});

it("opens a link and a problem in version 1 of their formats", async () => {
  const prepare = (page) =>
    page.addInitScript((entries) => Object.assign(localStorage, entries), stored.localStorage);
  const kept = await TryPage.open(site, "", { prepare });
  expect(await unzip(kept)).toEqual(stored.files);
  await kept.editor("Your program").write("changed");
  const linked = await TryPage.open(site, stored.hash);
  await linked.root.getByText("Opened the shared link").waitFor();
  expect(await unzip(linked)).toEqual(stored.files);
});

describe("what was typed", () => {
  async function typed(options) {
    const form = await TryPage.open(site, "", options);
    await form.editor("Your program").write("mine");
    return form;
  }
  const hasProgram = (form, text) =>
    eventually(() => form.editor("Your program").code()).toBe(text);

  it("survives a reload, Back, the example and a new problem", async () => {
    const form = await typed();
    await form.page.reload();
    await hasProgram(form, "mine");
    await form.page.getByRole("link", { name: "shape", exact: true }).click();
    await form.page.waitForURL(/shapes/);
    await form.page.goBack();
    await hasProgram(form, "mine");
    for (const name of ["Example", "New problem", "New problem"]) await form.button(name).click();
    await hasProgram(form, "");
    expect(await form.problems()).toEqual(["1. mine", "2. Empty"]);
    await form.root.locator(".try-choice select").selectOption({ index: 0 });
    await hasProgram(form, "mine");
  });

  it("survives a reload where storage is blocked", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new Error("check-dark-mode: full");
        };
      });
    const form = await typed({ prepare });
    form.page.on("dialog", (dialog) => dialog.accept());
    await form.page.reload();
    await hasProgram(form, "mine");
    await form.root.getByText("storage is full or blocked").waitFor();
  });

  it("is shared with a second tab, which can also begin another problem", async () => {
    const first = await typed();
    const second = await TryPage.open(site);
    await second.editor("Its answer").write("7");
    await eventually(() => first.editor("Its answer").code()).toBe("7");
    await second.button("New problem").click();
    await second.editor("Your program").write("other");
    await eventually(() => first.problems()).toEqual(["1. mine", "2. other"]);
    await first.page.reload();
    await hasProgram(first, "mine");

    second.page.once("dialog", (dialog) => dialog.accept());
    await second.button("Delete").click();
    await eventually(() => first.problems()).toEqual(["1. mine"]);
    await first.page.reload();
    await hasProgram(first, "mine");
    expect(await first.problems()).toEqual(["1. mine"]);
  });

  it("is not replaced by a link, which carries a whole problem and runs nothing", async () => {
    const sender = await TryPage.open(site);
    await sender.paste({ ...walls, program: `for (;;); ${walls.program}` });
    await sender.button("Share link").click();
    const link = await sender.field("Link").inputValue();
    const files = await unzip(sender);
    sender.page.once("dialog", (dialog) => dialog.accept());
    await sender.button("Delete").click();

    await sender.editor("Your program").write("mine");
    const reader = await TryPage.open(site, new URL(link).hash);
    await reader.root.getByText("Opened the shared link").waitFor();
    expect(await unzip(reader)).toEqual(files);
    expect([(await reader.problems())[0], reader.page.url()]).toEqual([
      "1. mine",
      link.split("#")[0],
    ]);
    expect(
      await reader.root.locator("progress, .solve-result, .try-outcome [role=alert]").count(),
    ).toBe(0);
  });

  it.each(["#try=1.abc%", "#try=2.abc", linkTo({ program: 5 })])(
    "is not touched by the broken link %s",
    async (hash) => {
      await typed();
      const form = await TryPage.open(site, hash);
      await form.root.getByText("This link is broken").waitFor();
      await hasProgram(form, "mine");
    },
  );
});
