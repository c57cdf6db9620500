<script setup lang="ts">
import { MEANINGS, type Variant } from "@grid/judge/internal";
import { computed } from "vue";
import { playgrounds } from "../playground/bridge";
import PictureView from "../playground/PictureView.vue";
import type { Result } from "./attempt";
import PrintedText from "./PrintedText.vue";

const props = defineProps<{ result: Result; variant: Variant; isCurrent: boolean }>();
defineEmits<{ goToLine: [line: number] }>();

const report = computed(() => props.result.report);
const failure = computed(() => report.value.failure);
const hasCase = computed(() => failure.value && report.value.verdict !== "CE");
const playground = computed(() => playgrounds[props.variant.problem.name]);

const summary = computed(() => {
  const { passed, total, slowest, limits } = report.value;
  if (report.value.verdict === "CE") return "";
  if (props.result.isTrial) return " on the playground's input";
  if (failure.value) return ` on case ${passed + 1} of ${total}: ${failure.value.case}`;
  const time = `${slowest.seconds.toFixed(3)} s of ${limits.seconds} s`;
  return `: passed ${passed} of ${total} cases. The slowest run took ${time}.`;
});

const errors = computed(() =>
  props.result.runs
    .map(({ stderrTail: text }, at, { length }) => ({
      title: length > 1 ? `Standard error in run ${at + 1}` : "Standard error",
      text,
    }))
    .filter(({ text }) => text.trim()),
);

function openInPlayground({ input, start }: NonNullable<typeof failure.value>): void {
  const [first, second] = props.result.runs;
  // The output of a run that was cut short is no answer.
  const output = first.rejection ? undefined : first.output;
  playground.value?.open({
    input,
    options: props.variant.options,
    output,
    start,
    replies: second?.output,
  });
}
</script>

<template>
  <div class="solve-result">
    <div role="status">
      <p class="solve-verdict">
        <b :class="failure ? 'solve-bad' : 'solve-good'"
          >{{ report.verdict }} ({{ MEANINGS[report.verdict] }})</b
        >{{ summary }}
      </p>
      <p v-if="failure">
        <b>{{ failure.message }}</b>
      </p>
    </div>
    <p v-for="note in report.notes" :key="note">{{ note }}</p>
    <p v-if="!isCurrent" class="solve-help">The code has changed since this verdict.</p>
    <div v-if="failure" class="solve-row">
      <button v-if="result.line" @click="$emit('goToLine', result.line)">
        Go to line {{ result.line }}
      </button>
      <button v-if="playground && hasCase" @click="openInPlayground(failure)">
        Open in the playground
      </button>
    </div>
    <PrintedText v-for="error in errors" :key="error.title" v-bind="error" is-from-end />
    <PrintedText v-if="failure && !hasCase" title="Standard error" :text="failure.stderr" />
    <p v-if="failure?.shrunk">This smaller case fails the same way.</p>
    <PictureView v-if="failure?.picture" :picture="failure.picture" />
    <PrintedText v-if="failure && hasCase && !result.isTrial" title="Input" :text="failure.input" />
    <PrintedText
      v-if="result.runs[0]"
      :title="variant.problem.isInteractive ? 'Output of run 1' : 'Output'"
      :text="result.runs[0].output"
    />
    <PrintedText
      v-if="result.runs[1]"
      title="Run 2, with < from the judge and > from your program"
      :text="result.runs[1].transcript()"
      is-from-end
    />
  </div>
</template>
