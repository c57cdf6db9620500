<script setup lang="ts">
// A verdict, with what can be done about the fault. Code can have a fault and no verdict.
import type { Variant } from "@grid/judge/internal";
import type { Fault, Result } from "./attempt";
import FaultActions from "./FaultActions.vue";
import VerdictView from "./VerdictView.vue";

defineProps<{ result?: Result; fault?: Fault; variant?: Variant; isCurrent?: boolean }>();
defineEmits<{ goToLine: [line: number]; replace: [code: string] }>();
</script>

<template>
  <component :is="result ? VerdictView : 'div'" v-bind="result && { result, variant, isCurrent }">
    <FaultActions
      v-if="fault"
      :fault="fault"
      @go-to-line="$emit('goToLine', $event)"
      @replace="$emit('replace', $event)"
    />
  </component>
</template>
