<script setup lang="ts">
import { wordError } from "@grid/grid-io/internal/text";
// A box of text that belongs to the state. It shows an error at its place.
import type { GridError } from "@grid/grid-io";
import { computed, nextTick, useTemplateRef, watch } from "vue";
import { selectInView } from "./select-in-view";
import { findSplice } from "./splice";

const props = defineProps<{ label: string; text: string; rows: number; error?: GridError }>();
const emit = defineEmits<{ edit: [text: string, gesture: object, isPasted: boolean] }>();
const box = useTemplateRef("box");

/** Keys of one kind are undone together, until a pause of this many milliseconds. */
const PAUSE = 1500;
let burst = { kind: "", openUntil: 0 };

function onInput(event: Event): void {
  const { value } = event.target as HTMLTextAreaElement;
  // A browser may report one insertion once for each of its lines.
  if (value === props.text) return;
  const { inputType: kind = "", data, timeStamp } = event as InputEvent;
  const isKey =
    /^(insert(Composition)?Text|insertLineBreak|deleteContent)/.test(kind) &&
    (data?.length ?? 0) <= 1;
  if (!isKey || kind !== burst.kind || timeStamp > burst.openUntil) burst = { kind, openUntil: 0 };
  if (isKey) burst.openUntil = timeStamp + PAUSE;
  const isPasted = !isKey && !kind.startsWith("delete");
  emit("edit", value, burst, isPasted);
}

// Undo sets the whole text, which would send the caret to its end.
watch(
  () => props.text,
  async (text) => {
    const element = box.value;
    if (!element?.matches(":focus") || element.value === text) return;
    const [at, , after] = findSplice(element.value, text);
    await nextTick();
    element.setSelectionRange(at + after.length, at + after.length);
  },
);

/** The faulty line, cut down to the part around the fault. */
const excerpt = computed(() => {
  const { line, column } = props.error ?? {};
  if (!line || !column) return undefined;
  const lines = props.text.split(/\r\n?|\n/);
  const text = lines[line - 1] ?? "";
  const offset = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  const [before, after] = [
    text.slice(Math.max(0, column - 21), column - 1),
    text.slice(column, column + 20),
  ];
  return { line, offset, before, at: text[column - 1] ?? " ", after };
});
</script>

<template>
  <label class="box">
    {{ label }}
    <textarea
      ref="box"
      :value="text"
      :rows="rows"
      :aria-invalid="!!error"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      @input="onInput"
    />
  </label>
  <div v-if="error" class="error" role="alert">
    <p>{{ wordError(error) }}</p>
    <button v-if="excerpt" @click="box && selectInView(box, excerpt.offset)">
      Go to line {{ excerpt.line }}:
      <code
        >{{ excerpt.before }}<mark>{{ excerpt.at }}</mark
        >{{ excerpt.after }}</code
      >
    </button>
  </div>
</template>
