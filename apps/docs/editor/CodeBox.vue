<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef, watch } from "vue";
import { CodeView, type Sheet } from "./code-view";
import type { Language } from "./languages";

const props = defineProps<{
  sheet: Sheet;
  label: string;
  language?: Language;
  fault?: { line?: number };
}>();

const host = useTemplateRef("host");
let view: CodeView;
onMounted(() => {
  view = new CodeView(host.value as HTMLElement, props.label);
  watch(
    () => [props.sheet, props.sheet.state.code, props.language],
    () => view.show(props.sheet, props.language),
    { immediate: true },
  );
  watch(
    () => props.fault,
    (fault) => view.markLine(fault?.line),
    { flush: "post" },
  );
});
onUnmounted(() => view.destroy());
defineExpose({ goToLine: (line: number) => view.goToLine(line) });
</script>

<template>
  <div ref="host" />
</template>
