<script setup lang="ts">
// Which problem is shown, and the ways to bring one in or take one away.
import { onMounted, onUnmounted, watch } from "vue";
import { saveFile } from "../editor/save-file";
import { EXAMPLE } from "./example";
import { FOLDER, zipFolder } from "./folder";
import { BLANK } from "./problem";
import { settle } from "./search";
import type { useShelf } from "./shelf";
import { useLinks } from "./use-links";

const props = defineProps<{ shelf: ReturnType<typeof useShelf> }>();
const { key, draft, problem, choices, show, add, remove, follow } = props.shelf;

const { said, share } = useLinks((opened) => (add(opened), draft.value.state.isSaved));
// A link is of the problem as it was.
watch(problem, () => (said.value = undefined), { flush: "sync" });

onMounted(() => addEventListener("storage", follow));
onUnmounted(() => removeEventListener("storage", follow));

function removeIfSure(): void {
  const shown = choices.value.find((choice) => choice.key === key.value);
  if (confirm(`Delete "${shown?.label}", with its code? That cannot be undone.`)) remove();
}

const download = async (): Promise<void> =>
  saveFile(`${FOLDER}.zip`, await zipFolder(settle(problem.value)));
defineExpose({ download });
</script>

<template>
  <div class="solve-row">
    <button @click="add(BLANK)">New problem</button>
    <button @click="add(EXAMPLE)">Example</button>
    <button @click="share(settle(problem))">Share link</button>
    <button @click="download">Download</button>
  </div>
  <div v-if="choices.length > 1 || draft.state.code !== draft.starter" class="solve-row">
    <label class="try-choice">
      Problem
      <select :value="key" @change="show(($event.target as HTMLSelectElement).value)">
        <option v-for="choice in choices" :key="choice.key" :value="choice.key">
          {{ choice.label }}
        </option>
      </select>
    </label>
    <button @click="removeIfSure">Delete</button>
    <button v-if="draft.state.earlier.length > 0" @click="draft.restore()">
      Swap with another tab's version
    </button>
  </div>
  <div role="status">
    <p v-if="said">
      <b>{{ said.text }}</b>
    </p>
    <input
      v-if="said?.link"
      readonly
      aria-label="Link"
      :value="said.link"
      @focus="($event.target as HTMLInputElement).select()"
    />
  </div>
</template>
