import { createMarkdownRenderer, disposeMdItInstance } from "vitepress";
import { afterEach, expect, it, vi } from "vitest";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.resetModules();
  disposeMdItInstance();
});

async function renderMarker(repository) {
  vi.stubEnv("DOCS_REPOSITORY", repository);
  const { default: config } = await import("../.vitepress/config");
  return (await createMarkdownRenderer(".", config.markdown)).render("<!--@clone-->\n");
}

it("shows how to clone the repository that the site was built for", async () => {
  const html = await renderMarker("https://example.com/a/b");
  expect(html).toContain("language-sh");
  expect(html.replace(/<.*?>/g, "")).toContain("git clone https://example.com/a/b grid");
});

it("shows nothing in its place when there is no repository", async () => {
  expect(await renderMarker(undefined)).toBe("");
});
