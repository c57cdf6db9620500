<script setup lang="ts">
// A whole number, kept as it was typed.
defineProps<{ label: string; text: string; min: number; max?: number }>();
defineEmits<{ edit: [text: string] }>();
</script>

<template>
  <label>
    {{ label }}
    <input
      :value="text"
      type="number"
      :min="min"
      :max="max"
      required
      @input="$emit('edit', ($event.target as HTMLInputElement).value)"
    />
  </label>
</template>
