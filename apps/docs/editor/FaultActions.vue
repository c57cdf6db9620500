<script setup lang="ts">
// What can be done about a fault in code that has not changed since.
import { computed } from "vue";
import type { Fault } from "./attempt";

const props = defineProps<{ fault: Fault }>();
defineEmits<{ goToLine: [line: number]; replace: [code: string] }>();

/** Web pages keep indents with spaces that only look plain, and some put in ones with no width. */
const mended = computed(() => {
  const { isSyntax, source = "" } = props.fault;
  const plain = source.replace(/\p{Zs}/gu, " ").replace(/[\u200b\ufeff]/g, "");
  return isSyntax && plain !== source ? plain : undefined;
});
</script>

<template>
  <p v-if="mended !== undefined">
    <b
      >The code has non-breaking or other unusual spaces, as code that is copied from a web page
      often does.</b
    >
  </p>
  <div v-if="fault.line || mended !== undefined" class="solve-row">
    <button v-if="mended !== undefined" @click="$emit('replace', mended)">
      Replace them with plain spaces
    </button>
    <button v-if="fault.line" @click="$emit('goToLine', fault.line)">
      Go to line {{ fault.line }}
    </button>
  </div>
</template>
