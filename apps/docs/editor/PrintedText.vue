<script setup lang="ts">
// What a program read or printed, always as text, and cut so that a flood cannot stall the page.
import { computed, onMounted, useTemplateRef } from "vue";

const LONGEST = 10_000;

/** `line` is one to mark, counted from 1. */
const props = defineProps<{ title: string; text: string; isFromEnd?: boolean; line?: number }>();

/** The text before the marked line, that line, and the rest. */
const parts = computed(() => {
  const { text, isFromEnd, line = 0 } = props;
  const lines = line ? text.split("\n", line) : [];
  if (!lines[line - 1]) return [isFromEnd ? text.slice(-LONGEST) : text.slice(0, LONGEST), "", ""];
  const end = lines.join("\n").length;
  const start = end - lines[line - 1].length;
  const before = text.slice(Math.max(0, start - LONGEST / 2), start);
  const rest = text.slice(start, start + LONGEST - before.length);
  return [before, rest.slice(0, end - start), rest.slice(end - start)];
});
const extent = computed(() => {
  const count = `${LONGEST.toLocaleString("en")} characters`;
  return parts.value[1]
    ? `${count} around line ${props.line}`
    : `the ${props.isFromEnd ? "last" : "first"} ${count}`;
});

const [box, mark] = [useTemplateRef("box"), useTemplateRef("mark")];
onMounted(() => {
  if (!box.value) return;
  const { scrollHeight, clientHeight } = box.value;
  if (props.isFromEnd) box.value.scrollTo(0, scrollHeight);
  else if (mark.value) box.value.scrollTo(0, mark.value.offsetTop - clientHeight / 2);
});
</script>

<template>
  <p class="solve-help">
    {{ title }}<template v-if="text.length > LONGEST"> ({{ extent }})</template
    >{{ text ? "" : ": nothing" }}
  </p>
  <pre
    v-if="text"
    ref="box"
    tabindex="0"
    role="group"
    :aria-label="
      title
    ">{{ parts[0] }}<mark v-if="parts[1]" ref="mark">{{ parts[1] }}</mark>{{ parts[2] }}</pre>
</template>
