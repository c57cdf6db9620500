<script setup lang="ts">
// Shows a library's picture through a window of cells, so that a large grid costs no more to draw
// than a small one, and turns the mouse and the keyboard into cells.
import type { Picture, Position } from "@grid/grid-io";
import { computed, ref, shallowRef, watch } from "vue";
import { ARROW_KEYS, isShortcut } from "./keys";

const props = defineProps<{
  picture: Picture;
  rows: number;
  cols: number;
  /** How many cells the window shows across, at first. */
  across: number;
  /** A cell to keep in the window. */
  follow?: Position;
  help?: string;
}>();
const emit = defineEmits<{
  pick: [cell: Position, how: { panel: number; isDrag: boolean }];
  type: [cell: Position, how: { panel: number; key: string }];
}>();

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));
const span = ref(props.across);
const spans = computed(() => [props.across, 30, 50, 100]);
const [top, left] = [ref(0), ref(0)];
const area = computed(() => {
  const [rows, cols] = [Math.min(span.value, props.rows), Math.min(span.value, props.cols)];
  return {
    row: clamp(top.value, props.rows - rows),
    col: clamp(left.value, props.cols - cols),
    rows,
    cols,
  };
});
const panels = computed(() =>
  props.picture.panels.map((panel) => ({
    title: panel.title,
    svg: panel.toSvg({ area: area.value }),
  })),
);

const wanted = shallowRef<Position>({ row: 0, col: 0 });
const cursor = computed(() => {
  const { row, col, rows, cols } = area.value;
  return {
    row: row + clamp(wanted.value.row - row, rows - 1),
    col: col + clamp(wanted.value.col - col, cols - 1),
  };
});
const cursorStyle = computed(() => {
  const { row, col, rows, cols } = area.value;
  const [height, width] = [100 / rows, 100 / cols];
  return {
    top: `${(cursor.value.row - row) * height}%`,
    left: `${(cursor.value.col - col) * width}%`,
    height: `${height}%`,
    width: `${width}%`,
  };
});

function reveal({ row, col }: Position): void {
  const shown = area.value;
  if (row < shown.row || row >= shown.row + shown.rows)
    top.value = clamp(row - (shown.rows >> 1), props.rows - shown.rows);
  if (col < shown.col || col >= shown.col + shown.cols)
    left.value = clamp(col - (shown.cols >> 1), props.cols - shown.cols);
}
watch(
  [() => props.follow?.row, () => props.follow?.col],
  () => props.follow && reveal(props.follow),
  { immediate: true },
);

/** Row or column numbers, thinned out so that they do not touch. */
function axis(first: number, count: number): string[] {
  const widest = Math.max(area.value.rows, area.value.cols);
  const every = widest > 50 ? 20 : widest > 16 || first + count > 99 ? 5 : 1;
  return Array.from({ length: count }, (_, at) =>
    (first + at + 1) % every === 0 ? `${first + at + 1}` : "",
  );
}

function point(event: MouseEvent, panel: number, isDrag: boolean): void {
  const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const { row, col, rows, cols } = area.value;
  const cell = {
    row: row + clamp(Math.floor(((event.clientY - box.top) / box.height) * rows), rows - 1),
    col: col + clamp(Math.floor(((event.clientX - box.left) / box.width) * cols), cols - 1),
  };
  if (isDrag && cell.row === wanted.value.row && cell.col === wanted.value.col) return;
  wanted.value = cell;
  emit("pick", cell, { panel, isDrag });
}

function press(event: KeyboardEvent, panel: number): void {
  if (isShortcut(event)) return;
  const { key } = event;
  const arrow = ARROW_KEYS[key];
  if (arrow) {
    const { row, col } = cursor.value;
    wanted.value = {
      row: clamp(row + arrow.down, props.rows - 1),
      col: clamp(col + arrow.right, props.cols - 1),
    };
    reveal(wanted.value);
  } else if (key === " " || key === "Enter") {
    emit("pick", cursor.value, { panel, isDrag: false });
  } else if (key.length === 1) {
    emit("type", cursor.value, { panel, key: key.toUpperCase() });
  } else {
    return;
  }
  event.preventDefault();
}
</script>

<template>
  <!-- eslint-disable vue/no-v-html -- The libraries escape all text in their SVG. -->
  <div class="panels">
    <figure
      v-for="(panel, index) in panels"
      :key="index"
      :style="{ maxWidth: `${(420 * area.cols) / Math.max(area.rows, area.cols, 7) + 28}px` }"
    >
      <figcaption>{{ panel.title }}</figcaption>
      <div class="axis across" aria-hidden="true">
        <span v-for="(number, at) in axis(area.col, area.cols)" :key="at">{{ number }}</span>
      </div>
      <div class="axis down" aria-hidden="true">
        <span v-for="(number, at) in axis(area.row, area.rows)" :key="at">{{ number }}</span>
      </div>
      <div
        class="cells"
        role="application"
        tabindex="0"
        :aria-label="`${panel.title}, at row ${cursor.row + 1}, column ${cursor.col + 1}`"
        @mousedown.left="point($event, index, false)"
        @mousemove="
          $event.buttons === 1 &&
          $event.currentTarget === $event.view?.document.activeElement &&
          point($event, index, true)
        "
        @keydown="press($event, index)"
      >
        <div class="drawing" v-html="panel.svg" />
        <div class="cursor" :style="cursorStyle" />
      </div>
    </figure>
  </div>
  <div v-if="Math.max(rows, cols) > across" class="controls">
    <label>
      Cells in view
      <select v-model="span">
        <option v-for="count in spans" :key="count" :value="count">
          {{ count }} × {{ count }}
        </option>
      </select>
    </label>
    <label v-if="rows > area.rows"
      >Pan down <input v-model.number="top" type="range" :max="rows - area.rows"
    /></label>
    <label v-if="cols > area.cols"
      >Pan right <input v-model.number="left" type="range" :max="cols - area.cols"
    /></label>
  </div>
  <div class="caption" aria-live="polite">
    <p v-for="line in picture.caption" :key="line">{{ line }}</p>
  </div>
  <div class="legend">
    <span v-for="{ svg, meaning } in picture.legend" :key="meaning"
      ><span class="drawing" v-html="svg" />{{ meaning }}</span
    >
  </div>
  <p v-if="help" class="help">{{ help }}</p>
</template>
