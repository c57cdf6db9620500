<script setup lang="ts">
import NumberField from "./NumberField.vue";
import { LONGEST_SIDE, type Recipe } from "./recipe";
import type { Playground } from "./use-playground";

const props = defineProps<{ playground: Playground }>();
const emit = defineEmits<{ generate: [recipe: Recipe] }>();
const { state, families, change } = props.playground;

function submit(): void {
  emit("generate", { family: state.family, size: Number(state.size), seed: Number(state.seed) });
}
</script>

<template>
  <form class="controls" @submit.prevent="submit">
    <label>
      Family
      <select
        :value="state.family"
        @change="change({ family: ($event.target as HTMLSelectElement).value })"
      >
        <option v-for="name in families" :key="name">{{ name }}</option>
      </select>
    </label>
    <NumberField
      label="Size"
      :text="state.size"
      :min="1"
      :max="LONGEST_SIDE"
      @edit="change({ size: $event })"
    />
    <NumberField label="Seed" :text="state.seed" :min="0" @edit="change({ seed: $event })" />
    <button>Generate</button>
  </form>
</template>
