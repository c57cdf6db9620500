<script setup lang="ts">
import { useTemplateRef } from "vue";
import type { Fault } from "../editor/attempt";
import CodeBox from "../editor/CodeBox.vue";
import { sheetOf } from "../editor/code-view";
import { TRY_LANGUAGES, type TryLanguage } from "./problem";
import { runsHere } from "./search";

const props = defineProps<{ label: string; fault?: Fault }>();
const code = defineModel<string>({ required: true });
const language = defineModel<TryLanguage>("language", { required: true });

const sheet = sheetOf(
  () => code.value,
  (text) => (code.value = text),
);

const box = useTemplateRef("box");
defineExpose({ goToLine: (line: number) => box.value?.goToLine(line) });
</script>

<template>
  <div class="solve-row">
    <label>
      Language
      <select v-model="language" :aria-label="`Language of ${props.label.toLowerCase()}`">
        <option v-for="({ name }, key) in TRY_LANGUAGES" :key="key" :value="key">{{ name }}</option>
      </select>
    </label>
  </div>
  <CodeBox
    ref="box"
    :sheet="sheet"
    :label="label"
    :language="runsHere(language) ? language : undefined"
    :fault="fault?.source === code ? fault : undefined"
  />
</template>
