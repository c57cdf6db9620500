<script setup lang="ts">
import { wordError } from "@grid/grid-io/internal/text";
// What every playground has: undo and redo, copying and sharing, and a place for messages.
import { nextTick, ref, useTemplateRef, watch } from "vue";
import { useStrayKeys } from "./stray-keys";
import type { Playground } from "./use-playground";

const props = defineProps<{
  playground: Playground;
  /** Nothing while there is no result, or it would give a game away. */
  result?: () => string;
  /** The result for a spreadsheet. */
  table?: () => string;
}>();
const { state, history, notice, isUnsaved, error, travel, createLink } = props.playground;

/** Some chat services take no longer message. */
const LONGEST_CHAT_MESSAGE = 2000;

const copied = ref<{ label: string; text: string }>();
watch(state, () => (copied.value = undefined));

// A change can take away the control that has the focus, and the keys must still come here.
const root = useTemplateRef("root");
const hasFocus = (): boolean => !!root.value?.querySelector(":focus:not([inert] *)");
watch([state, notice], async () => {
  if (!hasFocus()) return;
  await nextTick();
  if (!hasFocus()) root.value?.focus({ preventScroll: true });
});

async function copy(label: string, text: string, warning = ""): Promise<void> {
  copied.value = { label, text };
  try {
    await navigator.clipboard.writeText(text);
    notice.value = `${label} copied. ${warning}`;
  } catch {
    notice.value = `The browser did not allow copying, so copy it from the box. ${warning}`;
  }
}

async function share(): Promise<void> {
  const link = await createLink();
  const warning = `It has ${link.length.toLocaleString("en-US")} characters, which is too long for a chat message: send it in a file.`;
  await copy("Link", link, link.length > LONGEST_CHAT_MESSAGE ? warning : "");
}

/** A number is a setting, and so is in no history but the browser's own. */
const isInNumber = (): boolean => !!document.activeElement?.matches("input[type=number]");

/** The browser's own undo knows only what was typed, so it must never run on the work. */
function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isInNumber()) return;
  // With a layout such as the Korean one, a shortcut goes by the key's place.
  const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (key !== "KeyZ" && (key !== "KeyY" || event.metaKey)) return;
  event.preventDefault();
  travel(key === "KeyY" || event.shiftKey ? "future" : "past");
}
useStrayKeys(root, onKey);

/** Enter in a number submits its form, and the next undo is meant for what that made. */
const leaveNumber = ({ submitter }: SubmitEvent): void => submitter?.focus({ preventScroll: true });

function onBeforeInput(event: InputEvent): void {
  if (!event.inputType.startsWith("history")) return;
  if (isInNumber() && event.target === document.activeElement) return;
  event.preventDefault();
  // Once a number has nothing left to undo, the browser goes on to the box that was used before.
  if (!isInNumber()) travel(event.inputType === "historyUndo" ? "past" : "future");
}
</script>

<template>
  <div
    ref="root"
    class="playground"
    lang="en"
    tabindex="-1"
    @keydown="onKey"
    @beforeinput="onBeforeInput"
    @submit="leaveNumber"
  >
    <div class="notice" role="status">
      <p v-if="notice">
        {{ notice }}
        <button aria-label="Close the notice" @click="notice = ''">×</button>
      </p>
    </div>
    <div class="controls history">
      <button :aria-disabled="history.past.length === 0" @click="travel('past')">Undo</button>
      <button :aria-disabled="history.future.length === 0" @click="travel('future')">Redo</button>
    </div>
    <slot name="settings" />
    <div class="board">
      <div :inert="!!error" :class="{ stale: error }"><slot /></div>
      <p v-if="error" class="error cause" aria-hidden="true">{{ wordError(error) }}</p>
    </div>
    <div class="controls divided">
      <button v-if="result" :disabled="!!error" @click="copy('Result', result())">
        Copy result
      </button>
      <button v-if="table" :disabled="!!error" @click="copy('Table', table())">
        Copy as table
      </button>
      <button @click="share">Share link</button>
    </div>
    <textarea
      v-if="copied"
      :value="copied.text"
      :aria-label="copied.label"
      readonly
      rows="2"
      wrap="off"
    />
    <slot name="text" />
    <p v-if="isUnsaved" class="error">
      This browser would not store your work, so a reload will lose it. Share link keeps it.
    </p>
  </div>
</template>
