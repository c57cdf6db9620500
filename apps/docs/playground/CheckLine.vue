<script setup lang="ts">
// What `grid check` says of an answer.
import type { Fault } from "@grid/judge/internal";

defineProps<{ check?: { fault?: Fault } }>();
</script>

<template>
  <p class="check" :class="{ error: check?.fault }" role="status">
    <template v-if="check?.fault">
      Wrong answer ({{ check.fault.rule }}): {{ check.fault.message }}
    </template>
    <template v-else-if="check">The answer is right.</template>
  </p>
</template>
