<script setup lang="ts">
// What a program read or printed, always as text, and cut so that a flood cannot stall the page.
import { computed, onMounted, useTemplateRef } from "vue";

const LONGEST = 10_000;

const props = defineProps<{ title: string; text: string; isFromEnd?: boolean }>();
const shown = computed(() =>
  props.isFromEnd ? props.text.slice(-LONGEST) : props.text.slice(0, LONGEST),
);
const box = useTemplateRef("box");
onMounted(() => props.isFromEnd && box.value?.scrollTo(0, box.value.scrollHeight));
</script>

<template>
  <p class="solve-help">
    {{ title
    }}<template v-if="text.length > LONGEST">
      (the {{ isFromEnd ? "last" : "first" }}
      {{ LONGEST.toLocaleString("en") }} characters)</template
    >{{ text ? "" : ": nothing" }}
  </p>
  <pre v-if="text" ref="box" tabindex="0" role="group" :aria-label="title">{{ shown }}</pre>
</template>
