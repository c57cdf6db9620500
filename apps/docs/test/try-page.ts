// Drives the page for one's own problem, and holds the problems that its tests paste.
import { deflateSync } from "node:zlib";
import { Editor } from "./editor-page";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export const linkTo = (problem) =>
  `#try=1.${deflateSync(JSON.stringify(problem)).toString("base64url")}`;

/** Each has a mistake that its sample does not show, and `smallest` matches a smallest input that does. */
export const PROBLEMS = {
  walls: {
    program: `console.log(require("fs").readFileSync(0, "utf8").match(/#+/g)?.length ?? 0);`,
    reference: `console.log(require("fs").readFileSync(0, "utf8").match(/#/g)?.length ?? 0);`,
    input: "2 3\n#..\n.#.\n",
    answer: "2\n",
    bounds: "n,m <= 9",
    smallest: /^1 2\n##\n$/,
  },
  largest: {
    program: `input()\nbest = 0\nfor value in map(int, input().split()):\n    best = max(best, value)\nprint(best)\n`,
    reference: `input()\nprint(max(map(int, input().split())))\n`,
    input: "4\n3 -7 9 -2\n",
    answer: "9\n",
    bounds: "n <= 100",
    smallest: /^1\n-1\n$/,
  },
  /** It has no reference, and crashes. */
  gaps: {
    program: `for _ in range(int(input())):\n    n = int(input())\n    a = sorted(map(int, input().split()))\n    print(min(y - x for x, y in zip(a, a[1:])))\n`,
    reference: "",
    input: "2\n3\n10 4 13\n4\n8 21 3 30\n",
    answer: "3\n5\n",
    bounds: "n <= 50",
    smallest: /^1\n1\n\d\n$/,
  },
};

export class TryPage extends Editor {
  static async open(site, hash = "", options) {
    // A link ends the first problem's worker as it loads, after which the network may never count as idle.
    const form = new TryPage(
      await site.visit(`try.html${hash}`, { ...options, waitUntil: "load" }),
    );
    if (hash) await form.root.getByText(/^(Opened the shared link|This link is broken)/).waitFor();
    await form.editor("Your program").box.waitFor();
    return form;
  }

  editor(label) {
    return Object.assign(new Editor(this.page), { box: this.field(label) });
  }

  field(label) {
    return this.root.getByRole("textbox", { name: label, exact: true });
  }

  /** As a person would, from an empty page on. */
  async paste({ program, reference, input, answer, bounds }) {
    await this.button("New problem").click();
    await this.editor("Your program").write(program);
    await this.editor("Input").write(input);
    await this.editor("Its answer").write(answer);
    if (reference) await this.editor("The reference").write(reference);
    await this.root.getByText("Some inputs that it makes").waitFor();
    await this.field("Shape").press("ControlOrMeta+End");
    await this.page.keyboard.insertText(bounds);
  }

  search() {
    return this.press("Find a mistake");
  }

  shown(title) {
    return this.result.getByRole("group", { name: title, exact: true }).textContent();
  }

  /** Their names, without the times. */
  async problems() {
    const labels = await this.root.locator(".try-choice option").allTextContents();
    return labels.map((label) => label.replace(/ \(.*/, "").trim());
  }
}
