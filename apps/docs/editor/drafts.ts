// Keeps what is typed. Every change is stored at once, so no reload can come too soon.
import { shallowReactive } from "vue";
import { succeeds } from "../playground/succeeds";

export const CODE_PREFIX = "grid-code:1:";

/** This is what users have stored, so later releases must still read it. */
interface Stored {
  readonly code: string;
  /** Code that a reset or another tab displaced, oldest first. */
  readonly earlier: readonly string[];
  readonly time: number;
}

function parse(text: unknown): Stored | undefined {
  if (typeof text !== "string") return undefined;
  try {
    const { code, earlier, time } = JSON.parse(text);
    if (typeof code === "string") return { code, earlier: [...earlier], time };
  } catch {
    // Not our format, but it may still be someone's work.
  }
  return { code: text, earlier: [], time: 0 };
}

function readStorage(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** One text, such as the code for one problem in one language. */
export class Draft {
  readonly state: { code: string; earlier: readonly string[]; isSaved: boolean };
  /** When it was last changed. */
  time = 0;
  /** What storage held when this tab last read or wrote it. */
  private seen: string | null = null;

  constructor(
    private readonly key: string,
    readonly starter: string,
  ) {
    this.state = shallowReactive({ code: starter, earlier: [], isSaved: true });
    this.refresh();
    const rescued = parse(history.state?.[key]);
    if (!rescued) return;
    const { code, earlier } = this.state;
    const newest = rescued.time >= this.time ? rescued.code : code;
    this.save(
      newest,
      [...earlier, ...rescued.earlier, code, rescued.code],
      Math.max(rescued.time, this.time),
    );
  }

  edit(code: string): void {
    if (code !== this.state.code) this.save(code, this.state.earlier);
  }

  reset(): void {
    this.save(this.starter, [...this.state.earlier, this.state.code]);
  }

  /** Brings back the last code that was displaced. What it displaces in turn joins the queue. */
  restore(): void {
    const { code, earlier } = this.state;
    this.save(earlier.at(-1) ?? code, [code, ...earlier]);
  }

  /** Takes up what another tab has stored, unless that would drop work of this one. */
  refresh(): void {
    const text = readStorage(this.key);
    if (text === this.seen || !this.state.isSaved) return;
    const stored = parse(text);
    // The site's data was cleared, and this tab has the only copy.
    if (!stored) return void (this.state.isSaved = false);
    [this.seen, this.time] = [text, stored.time];
    Object.assign(this.state, { code: stored.code, earlier: stored.earlier });
  }

  /** A tab's history survives a reload even where storage is full or blocked. */
  keepInHistory(): void {
    const kept = this.state.isSaved ? undefined : this.serialize();
    if (history.state?.[this.key] === kept) return;
    succeeds(() => history.replaceState({ ...history.state, [this.key]: kept }, ""));
  }

  private save(code: string, earlier: readonly string[], time = Date.now()): void {
    const found = readStorage(this.key);
    const unseen = found === this.seen ? undefined : parse(found);
    const all = new Set(unseen ? [...earlier, ...unseen.earlier, unseen.code] : earlier);
    for (const needless of [code, this.starter]) all.delete(needless);
    Object.assign(this.state, { code, earlier: [...all] });
    this.time = time;
    const text = this.serialize();
    this.state.isSaved = succeeds(() => localStorage.setItem(this.key, text));
    this.seen = this.state.isSaved ? text : found;
    this.keepInHistory();
  }

  private serialize(): string {
    const { code, earlier } = this.state;
    return JSON.stringify({ code, earlier, time: this.time } satisfies Stored);
  }
}

/** These outlive the editor, so code that could not be stored survives a visit to another page. */
const drafts = new Map<string, Draft>();

let isWatching = false;

function watchPage(): void {
  isWatching = true;
  // A page that comes back from the browser's cache has missed the other tabs' changes.
  for (const event of ["storage", "pageshow"])
    addEventListener(event, () => drafts.forEach((draft) => draft.refresh()));
  addEventListener("beforeunload", (event) => {
    for (const draft of drafts.values()) {
      draft.keepInHistory();
      if (!draft.state.isSaved) event.preventDefault();
    }
  });
}

export function openDraft(key: string, starter: string): Draft {
  if (!isWatching) watchPage();
  const draft = drafts.get(key) ?? new Draft(key, starter);
  drafts.set(key, draft);
  return draft;
}

/** The keys that hold someone's work, in storage or only in this tab. */
export function listDrafts(prefix: string): string[] {
  const keys = new Set([...drafts].flatMap(([key, { state }]) => (state.isSaved ? [] : key)));
  for (const [key, kept] of Object.entries(history.state ?? {})) if (kept) keys.add(key);
  succeeds(() => Object.keys(localStorage).forEach((key) => keys.add(key)));
  return [...keys].filter((key) => key.startsWith(prefix));
}

export function removeDraft(key: string): void {
  drafts.delete(key);
  succeeds(() => localStorage.removeItem(key));
  succeeds(() => history.replaceState({ ...history.state, [key]: undefined }, ""));
}

/** A setting that is good to have back after a reload, and no loss if it is not. */
export const choices = {
  read: (name: string): string | null => readStorage(`grid-editor:${name}`),
  write: (name: string, value: string): void =>
    void succeeds(() => localStorage.setItem(`grid-editor:${name}`, value)),
};
