<script setup lang="ts" generic="Value extends string">
// Buttons, of which one is pressed. Radio buttons would take the arrow keys, which walk and step.
defineProps<{ label: string; choices: Record<Value, string>; chosen: NoInfer<Value> }>();
defineEmits<{ choose: [value: Value] }>();
</script>

<template>
  <div class="choices" role="group" :aria-label="label">
    <span>{{ label }}</span>
    <button
      v-for="(text, value) in choices"
      :key="value"
      :aria-pressed="value === chosen"
      @click="$emit('choose', value as Value)"
    >
      {{ text }}
    </button>
  </div>
</template>
