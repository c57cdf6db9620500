<script setup lang="ts">
// The reader as the walker. This is given observations and never the maze, so it cannot leak it.
import type { Direction } from "@grid/grid-io";
import type { Observation } from "@grid/maze-strategy";
import { computed } from "vue";
import { ARROW_KEYS, isShortcut } from "./keys";

const props = defineProps<{ seen: Observation[]; status: "walking" | "reached" | "collapsed" }>();
const emit = defineEmits<{ move: [direction: Direction]; restart: [] }>();

const REACH = 3;
const here = computed(() => props.seen[props.seen.length - 1]);
const isAt = (cell: Observation | undefined, row: number, col: number): boolean =>
  cell?.row === row && cell.col === col;
const attemptsFrom = (row: number, col: number): number =>
  props.seen.slice(0, -1).filter((cell) => isAt(cell, row, col)).length;

const report = computed(() => {
  const moves = props.seen.length - 1;
  if (props.status === "reached") return `You reached the goal on move ${moves}.`;
  if (props.status === "collapsed") return `The floor collapsed on move ${moves}.`;
  const { row, col, stone } = here.value;
  const bump = isAt(props.seen.at(-2), row, col) ? "Blocked. " : "";
  return `${bump}You are at row ${row + 1}, column ${col + 1}. ${stone ? "There is a stone" : "There is no stone"}.`;
});

/** What the walker remembers of the cells around it. */
const memory = computed(() =>
  Array.from({ length: (2 * REACH + 1) ** 2 }, (_, at) => {
    const row = here.value.row + Math.floor(at / (2 * REACH + 1)) - REACH;
    const col = here.value.col + (at % (2 * REACH + 1)) - REACH;
    const known = props.seen.find((cell) => isAt(cell, row, col));
    return { known, left: 2 - attemptsFrom(row, col), isHere: isAt(here.value, row, col) };
  }),
);

function press(event: KeyboardEvent): void {
  const arrow = ARROW_KEYS[event.key];
  if (!arrow || isShortcut(event)) return;
  event.preventDefault();
  if (props.status === "walking") emit("move", arrow.direction);
}
</script>

<template>
  <div
    class="blind"
    role="application"
    tabindex="0"
    aria-label="Walk with the arrow keys"
    @keydown="press"
  >
    <p class="report" aria-live="polite">{{ report }}</p>
    <div class="controls">
      <button
        v-for="(arrow, key) in ARROW_KEYS"
        :key="key"
        :disabled="status !== 'walking'"
        @click="arrow && emit('move', arrow.direction)"
      >
        {{ key.slice("Arrow".length) }}
      </button>
      <button @click="emit('restart')">New walk</button>
    </div>
    <template v-if="status === 'walking'">
      <div class="memory" aria-hidden="true">
        <span
          v-for="({ known, left, isHere }, at) in memory"
          :key="at"
          :class="{ known, here: isHere }"
        >
          <template v-if="known"
            >{{ known.stone ? "S" : "·" }}<sub>{{ left }}</sub></template
          >
        </span>
      </div>
      <p class="help">
        Click here, then use the arrow keys. The map is your memory, with each cell's durability. On
        a stone go up, otherwise left. Turn around when blocked, and start over when the mark
        changes.
      </p>
    </template>
  </div>
</template>
