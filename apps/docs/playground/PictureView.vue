<script setup lang="ts">
// The viewer as a component. It keeps its own view, unless it is given one.
import type { Picture } from "@grid/grid-io";
import { sceneOf, type Spot } from "@grid/picture";
import { FIRST_VIEW, type Keystroke, type Stroke, type View, Viewer } from "@grid/picture/viewer";
import { computed, onMounted, onUnmounted, toRaw, useTemplateRef, watch } from "vue";

const props = defineProps<{
  picture: Picture;
  view?: View;
  isEditable?: boolean;
}>();
const emit = defineEmits<{
  view: [view: View];
  stroke: [stroke: Stroke];
  key: [keystroke: Keystroke];
  spot: [spot: Spot];
}>();

const root = useTemplateRef("root");
const scene = computed(() => sceneOf(toRaw(props.picture)));
let viewer: Viewer | undefined;

onMounted(() => {
  viewer = new Viewer(root.value as HTMLElement, scene.value, props.view ?? FIRST_VIEW, {
    onView: (view) => emit("view", view),
    onSpot: (spot) => emit("spot", spot),
    ...(props.isEditable && {
      onStroke: (stroke) => emit("stroke", stroke),
      onKey: (keystroke) => emit("key", keystroke),
    }),
  });
});
watch([scene, () => props.view], () => viewer?.show(scene.value, props.view ?? FIRST_VIEW));
onUnmounted(() => viewer?.destroy());
</script>

<template>
  <div class="picture"><div ref="root" /></div>
</template>
