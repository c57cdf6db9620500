import { expect, it } from "vitest";
import { writePassage } from "../src/passage";

const unescape = (html) =>
  html.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const within = (tag, html) =>
  [...html.matchAll(new RegExp(`<${tag}>([^]*?)</${tag}>`, "g"))].map(([, inner]) =>
    unescape(inner),
  );
const write = (text, highlight) =>
  writePassage({ title: "Text", text, highlight: highlight && { meaning: "so", ...highlight } });

it("keeps markup and control characters as text, and tabs as they are", () => {
  const html = write("</code><script>\t&\x1b[2J\u202e\n");
  expect(html).not.toContain("<script>");
  expect(within("code", html)).toEqual(["</code><script>\t&\\x1b[2J\\u{202e}"]);
});

it("counts lines as a message does, whatever ends them", () => {
  expect(within("mark", write("a\r\nb\rc\n\nd", { first: 3, last: 5 }))).toEqual(["c\n\nd"]);
});

it("holds all of a long text, and opens only the piece with the marked line", () => {
  const lines = Array.from({ length: 30_000 }, (_, at) => `${at + 1}`);
  for (const first of [1, 4221, 4222, 4223, 30_000]) {
    const html = write(lines.join("\n"), { first, last: first });
    expect(within("code", html).join("\n")).toBe(lines.join("\n"));
    expect(within("mark", html)).toEqual([`${first}`]);
    const open = html.match(/<details open>[^]*?<\/details>/g);
    expect(open).toEqual([expect.stringContaining("<mark>")]);
    const [, from, to] = /data-first="(\d+)" data-last="(\d+)"/.exec(open[0]);
    expect(within("code", open[0])[0].split("\n")).toEqual(lines.slice(from - 1, to));
  }
});

it("cuts a long line between characters, and opens it at the marked column", () => {
  const line = `a${"😀".repeat(30_000)}X${"b".repeat(30_000)}`;
  const html = write(line, { first: 1, last: 1, column: 30_002 });
  expect(within("mark", html).join("")).toBe(line);
  expect(html.match(/<details open>[^]*?<\/details>/g)).toEqual([
    expect.stringMatching(/Line 1, continued.*<i><\/i>X/),
  ]);
});
