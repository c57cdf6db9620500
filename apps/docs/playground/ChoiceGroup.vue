<script setup lang="ts" generic="Value extends string">
import { useId } from "vue";

defineProps<{ label: string; choices: Record<Value, string> }>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <div class="choices" role="radiogroup" :aria-label="label">
    <span>{{ label }}</span>
    <label v-for="(text, value) in choices" :key="value">
      <input v-model="chosen" type="radio" :name="name" :value="value" />{{ text }}
    </label>
  </div>
</template>
