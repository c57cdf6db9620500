<script setup lang="ts">
// The reader as the walker. This shows only the cells that they have stood on.
import type { Direction, Position } from "@grid/grid-io";
import { describePosition, samePosition } from "@grid/grid-io/internal/geometry";
import { explainCollapse } from "@grid/maze-strategy/internal";
import { ARROW_KEYS, isShortcut } from "@grid/picture/viewer";
import { computed, useTemplateRef } from "vue";
import type { Walk } from "./maze-state";
import { useStrayKeys } from "./stray-keys";

const props = defineProps<{ walk: Walk; hasStone: (cell: Position) => boolean }>();
const emit = defineEmits<{ move: [direction: Direction]; restart: [] }>();
const root = useTemplateRef("root");
defineExpose({ focus: () => root.value?.focus(), press });

const REACH = 3;
const SIDE = 2 * REACH + 1;

const report = computed(() => {
  const { moves, end, status } = props.walk;
  const last = moves.at(-1);
  const wasBlocked = !!last && samePosition(last.from, last.to);
  if (status === "reached") return `You reached the goal on move ${moves.length}.`;
  if (status === "collapsed")
    return `The floor collapsed on move ${moves.length}. That move ${explainCollapse(wasBlocked, end)}.`;
  const stone = props.hasStone(end) ? "a stone" : "no stone";
  return `${wasBlocked ? "Blocked. " : ""}You are at ${describePosition(end)}. There is ${stone}.`;
});

/** What the walker remembers of the cells around it. */
const memory = computed(() =>
  Array.from({ length: SIDE ** 2 }, (_, at) => {
    const { moves, end } = props.walk;
    const cell = {
      row: end.row + Math.floor(at / SIDE) - REACH,
      col: end.col + (at % SIDE) - REACH,
    };
    const attempts = moves.filter(({ from }) => samePosition(from, cell));
    const isHere = samePosition(end, cell);
    const isKnown = isHere || attempts.length > 0;
    return {
      isKnown,
      isHere,
      mark: isKnown && props.hasStone(cell) ? "S" : "·",
      left: 2 - attempts.length,
    };
  }),
);

function move(direction?: Direction): void {
  if (direction && props.walk.status === "walking") emit("move", direction);
}

/** Takes the arrow keys from anywhere in the playground that has no use of its own for them. */
function press(event: KeyboardEvent): void {
  const isTaken = (event.target as Element).closest("input, select, textarea, .picture");
  if (!ARROW_KEYS[event.key] || isShortcut(event) || isTaken) return;
  event.preventDefault();
  move(ARROW_KEYS[event.key]);
}
useStrayKeys(root, (event) => props.walk.status === "walking" && press(event));
</script>

<template>
  <div
    ref="root"
    class="blind"
    role="application"
    tabindex="0"
    aria-label="Walk with the arrow keys"
  >
    <div class="controls">
      <button
        v-for="(direction, key) in ARROW_KEYS"
        :key="key"
        :aria-disabled="walk.status !== 'walking'"
        @click="move(direction)"
      >
        {{ key.slice("Arrow".length) }}
      </button>
      <button @click="emit('restart')">New walk</button>
    </div>
    <p class="report" aria-live="polite">{{ report }}</p>
    <template v-if="walk.status === 'walking'">
      <div class="memory" aria-hidden="true">
        <span
          v-for="({ isKnown, isHere, mark, left }, at) in memory"
          :key="at"
          :class="{ known: isKnown, here: isHere }"
        >
          <template v-if="isKnown"
            >{{ mark }}<sub>{{ left }}</sub></template
          >
        </span>
      </div>
      <p class="help">
        Use the arrow keys or the buttons. The map is your memory, with each cell's durability.
      </p>
    </template>
  </div>
</template>
