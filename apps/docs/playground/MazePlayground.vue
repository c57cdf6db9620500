<script setup lang="ts">
import { isGridError, type Position } from "@grid/grid-io";
import { indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { formatMaze, type Maze, parseMaze } from "@grid/maze-strategy";
import { describeWalk, isStart, STONE, withoutStones } from "@grid/maze-strategy/internal";
import { FIRST_VIEW, type Stroke } from "@grid/picture/viewer";
import { computed, nextTick, useTemplateRef } from "vue";
import BlindWalk from "./BlindWalk.vue";
import ChoiceGroup from "./ChoiceGroup.vue";
import { attempt } from "./definition";
import GeneratorForm from "./GeneratorForm.vue";
import { perDrag } from "./gesture";
import { lettersOf, MAZE, type MazeState, validStart } from "./maze-state";
import { describeLostStart, TOOLS } from "./maze-tools";
import { tellOfLoss } from "./notices";
import PictureView from "./PictureView.vue";
import PlaygroundFrame from "./PlaygroundFrame.vue";
import TextBox from "./TextBox.vue";
import { usePlayground } from "./use-playground";

const { playground, shown } = usePlayground(MAZE);
const { state, change, error, notice } = playground;
const blindWalk = useTemplateRef("blindWalk");
const isSecret = computed(() => state.mode === "walk");
const hasMoves = computed(() => lettersOf(state.moves) !== "");
const hasOwnStones = computed(() => shown.value.own.cells.includes(STONE));
const isMarked = computed(() => state.hadStones || hasOwnStones.value);

const dragOf = perDrag(({ cells: [cell] }) => {
  const { cells, cols } = shown.value.maze;
  return { outset: shown.value, first: cells[indexOf(cell, cols)] };
});

function draw(stroke: Stroke): void {
  const drag = dragOf(stroke);
  // The second panel is the heat map, whose cells stand for starts.
  const tool = TOOLS[stroke.panel === 0 ? state.tool : "start"];
  const { notice: text, ...fields } = tool(stroke.cells, shown.value, drag);
  change({ ...fields, ...(fields.input && { hadStones: isMarked.value }) }, drag);
  const loss = tellOfLoss(describeLostStart(drag.outset, shown.value));
  notice.value = [text, loss, fields.start && shown.value.failure].filter(Boolean).join(" ");
}

const bare = (maze: Maze): string => formatMaze(withoutStones(maze));

/**
 * Stones in the text are the reader's own, and are never hidden behind ours. A pasted maze is
 * a new one, to which the old moves do not belong.
 */
function setInput(input: string, gesture: object, isPasted: boolean): void {
  const maze = attempt(() => parseMaze(input));
  const stones = !isGridError(maze) && maze.cells.includes(STONE) ? "mine" : state.stones;
  const before = shown.value;
  const isNew = isPasted && !isGridError(maze);
  const dropsMoves = isNew && hasMoves.value;
  const moves = dropsMoves ? "" : state.moves;
  const hadStones = isMarked.value && (!isNew || bare(maze) === bare(before.own));
  const fields = { input, stones, moves, hadStones, attempts: "" } as const;
  change({ ...fields, ...(isPasted && { view: FIRST_VIEW }) }, gesture);
  notice.value = tellOfLoss(
    dropsMoves && "The moves for the old maze were cleared.",
    describeLostStart(before, shown.value),
  );
}

function drawLots(): Position | null {
  const { cells, cols } = shown.value.maze;
  const starts = [...cells.keys()].filter((index) => isStart(cells[index]));
  const index = starts[Math.floor(Math.random() * starts.length)];
  return index === undefined ? null : positionOf(index, cols);
}

async function walkBlind(drawnStart: Position | null): Promise<void> {
  change({ mode: "walk", drawnStart, attempts: "", view: FIRST_VIEW });
  await nextTick();
  blindWalk.value?.focus();
}

/** Watching begins with the tool that chooses whom to watch. */
function watchWalker(fields: Partial<MazeState>): void {
  change({ ...fields, mode: "watch", ...(state.mode !== "watch" && { tool: "start" }) });
}

function setMode(mode: MazeState["mode"]): void {
  if (mode === "walk")
    void walkBlind(validStart(shown.value.maze, state.start) ? null : drawLots());
  else if (mode === "edit") change({ mode, view: FIRST_VIEW });
  else watchWalker({ view: FIRST_VIEW, ...(!hasOwnStones.value && { stones: "ours" }) });
}

function watchFrom(start: Position): void {
  watchWalker({ start, view: { ...state.view, step: null, centers: [] } });
}

/** Sums up the part of a walk that has been stepped through. */
const progress = computed(() => {
  const [{ walk }, { step }] = [shown.value, state.view];
  if (!walk || !step || step >= walk.moves.length) return "";
  const moves = walk.moves.slice(0, step);
  return describeWalk({ ...walk, moves, end: moves[step - 1].to, status: "walking" });
});
</script>

<template>
  <PlaygroundFrame
    :playground="playground"
    :result="isSecret ? undefined : () => formatMaze(shown.maze)"
    @keydown="blindWalk?.press($event)"
  >
    <template #settings>
      <ChoiceGroup
        label="Mode"
        :choices="{
          edit: 'Try my own',
          walk: 'Be the walker',
          watch: 'Watch our walker (spoiler)',
        }"
        :chosen="state.mode"
        @choose="setMode"
      />
      <div class="controls">
        <ChoiceGroup
          label="Stones"
          :choices="{ mine: 'Mine', ours: 'Ours (spoiler)' }"
          :chosen="state.stones"
          @choose="(stones) => change({ stones })"
        />
        <label v-if="state.mode === 'watch'">
          <input
            type="checkbox"
            :checked="state.heatMap"
            @change="change({ heatMap: !state.heatMap })"
          />Heat map
        </label>
      </div>
      <ChoiceGroup
        v-if="!isSecret"
        label="A click sets"
        :choices="{ wall: 'Wall', stone: 'Stone', start: 'Start', goal: 'Goal' }"
        :chosen="state.tool"
        @choose="(tool) => change({ tool })"
      />
    </template>

    <template v-if="!isSecret">
      <PictureView
        :picture="shown.picture"
        :view="state.view"
        is-editable
        @view="(view) => change({ view })"
        @stroke="draw"
        @spot="watchFrom($event.position)"
      />
      <p v-if="progress" class="help">{{ progress }}</p>
      <p class="help">
        Click or drag. Or focus the maze, move with the arrow keys and press Space.
        <template v-if="shown.isTested">
          Your stones are tested with our walker. Put the start on a failing cell to see why it
          fails, or choose one from the list to watch it.
        </template>
        <template v-else-if="state.stones === 'mine' && isMarked && hasMoves">
          This is the walk of your moves. Empty the Moves box to test your stones with our walker.
        </template>
      </p>
    </template>
    <template v-else-if="!error">
      <p v-if="!shown.walk" class="report">This maze has no empty cell to start from.</p>
      <template v-else>
        <BlindWalk
          ref="blindWalk"
          :walk="shown.walk"
          :has-stone="(cell) => shown.maze.cells[indexOf(cell, shown.maze.cols)] === STONE"
          @move="change({ attempts: state.attempts + $event })"
          @restart="walkBlind(drawLots())"
        />
        <PictureView
          v-if="shown.walk.status !== 'walking'"
          :picture="shown.picture"
          :view="state.view"
          @view="(view) => change({ view })"
        />
      </template>
    </template>
    <details v-if="state.stones === 'ours' || state.mode === 'watch'" class="help">
      <summary>How our walker reads stones</summary>
      On a stone go up, otherwise left, and keep going. Turn around when blocked. Never try to leave
      by the top or left edge: from row 1 go down instead of up, and from column 1 go right instead
      of left. Start over when the mark changes.
    </details>

    <template #text>
      <TextBox
        v-if="state.mode === 'edit'"
        label="Moves from the start, such as ULLD"
        :text="state.moves"
        :rows="1"
        @edit="(moves, gesture) => change({ moves }, gesture)"
      />
      <GeneratorForm :playground="playground" @generate="playground.generate" />
      <TextBox
        v-if="!isSecret || error"
        label="Input, to type or paste over"
        :text="state.input"
        :rows="7"
        :error="error"
        @edit="setInput"
      />
    </template>
  </PlaygroundFrame>
</template>
