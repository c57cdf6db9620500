// A link carries a whole problem, in the format of the playgrounds' links.
import { onMounted, onUnmounted, type Ref, ref } from "vue";
import { BROKEN_LINK, decodeLink, encodeLink, TRY_PREFIX } from "../playground/link";
import { type Problem, type Settled, toProblem } from "./problem";

const OPENED =
  "Opened the shared link as a problem of its own. Its code runs only when you press the button, so read it first.";

interface Links {
  /** What came of the last link, in or out. */
  readonly said: Ref<{ text: string; link?: string } | undefined>;
  share(problem: Settled): Promise<void>;
}

/** `add` says whether the problem could be stored. */
export function useLinks(add: (problem: Problem) => boolean): Links {
  const said: Links["said"] = ref();

  /** Once it is stored, a link leaves the address, or a reload would leave later edits for it. */
  async function open(): Promise<void> {
    if (!location.hash.startsWith(TRY_PREFIX)) return;
    try {
      if (add(toProblem(await decodeLink(location.hash, TRY_PREFIX))))
        history.replaceState(history.state, "", location.pathname + location.search);
      said.value = { text: OPENED };
    } catch {
      said.value = { text: BROKEN_LINK };
    }
  }

  async function share(problem: Settled): Promise<void> {
    const link = location.origin + location.pathname + (await encodeLink(problem, TRY_PREFIX));
    try {
      await navigator.clipboard.writeText(link);
      said.value = { text: "Copied a link that holds the whole problem:", link };
    } catch {
      said.value = { text: "Copy this link, which holds the whole problem:", link };
    }
  }

  onMounted(() => (addEventListener("hashchange", open), open()));
  onUnmounted(() => removeEventListener("hashchange", open));
  return { said, share };
}
