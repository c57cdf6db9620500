<script setup lang="ts">
// The shape, with its mistakes and some of its inputs.
import { withBase } from "vitepress";
import { computed, shallowRef, watch } from "vue";
import CodeBox from "../editor/CodeBox.vue";
import { sheetOf } from "../editor/code-view";
import { isBlank, type Problem } from "./problem";
import { usePreview } from "./use-preview";

const props = defineProps<{ problem: Problem }>();
const emit = defineEmits<{ change: [shape: string | null] }>();

const preview = usePreview(computed(() => props.problem));
/** The old text stays until its draft has come, so that one undo brings it back. */
const code = computed<string>((last) => props.problem.shape ?? preview.value?.draft ?? last ?? "");
const sheet = sheetOf(
  () => code.value,
  (text) => emit("change", text),
);

/** The reader's own shape, while a draft has only just taken its place. */
const displaced = shallowRef<string>();
watch(
  () => props.problem.shape,
  (shape) => shape !== null && (displaced.value = undefined),
);

function redraft(): void {
  const { shape } = props.problem;
  emit("change", shape === null ? (displaced.value ?? null) : null);
  displaced.value = shape ?? undefined;
}
</script>

<template>
  <p class="solve-help">
    A <a :href="withBase('/shapes.html')">shape</a> says what the inputs look like. It is drafted
    from the sample. Check it, and add the statement's bounds, as in
    <code>1 &lt;= n &lt;= 100</code>.
  </p>
  <div class="try-pair">
    <div>
      <CodeBox :sheet="sheet" label="Shape" :fault="preview?.fault" />
      <div
        v-if="displaced !== undefined || (problem.shape !== null && !isBlank(problem.input))"
        class="solve-row"
      >
        <button @click="redraft">
          {{ displaced === undefined ? "Draft it from the sample" : "Undo the draft" }}
        </button>
      </div>
    </div>
    <div v-if="preview?.inputs.length" role="group" aria-label="Inputs that it makes">
      <p class="solve-help">Some inputs that it makes</p>
      <div class="try-inputs">
        <pre v-for="text in preview.inputs" :key="text" tabindex="0">{{ text.trimEnd() }}</pre>
      </div>
    </div>
  </div>
  <div role="status">
    <pre v-if="preview?.fault" class="solve-bad solve-message">{{ preview.fault.message }}</pre>
  </div>
  <p v-for="advice in preview?.advice" :key="advice" class="solve-help">{{ advice }}</p>
</template>
