<script setup lang="ts">
import { plural } from "@grid/grid-io/internal/text";
import { MEANINGS, type Variant } from "@grid/judge/internal";
import { computed } from "vue";
import { playgrounds } from "../playground/bridge";
import PictureView from "../playground/PictureView.vue";
import type { Result } from "./attempt";
import PrintedText from "./PrintedText.vue";

const props = defineProps<{ result: Result; variant?: Variant; isCurrent?: boolean }>();

const report = computed(() => props.result.report);
const failure = computed(() => report.value.failure);
const hasCase = computed(() => failure.value && report.value.verdict !== "CE");
const playground = computed(() => props.variant && playgrounds[props.variant.problem.name]);

const failedCase = computed(() => props.result.failure?.examine?.().failedCase);

const summary = computed(() => {
  const { passed, total, checked, slowest, limits } = report.value;
  if (report.value.verdict === "CE") return "";
  if (props.result.isTrial) return " on the playground's input";
  if (failure.value) return ` on case ${passed + 1} of ${total}: ${failure.value.case}`;
  const time = `${slowest.seconds.toFixed(3)} s of ${limits.seconds} s`;
  if (props.result.caveat) return `. The slowest of ${plural(total, "run")} took ${time}.`;
  const reservation = checked < passed ? `, but the answer was checked in only ${checked}` : "";
  return `: passed ${passed} of ${plural(total, "case")}${reservation}. The slowest run took ${time}.`;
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
    options: props.variant?.options ?? {},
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
        <b v-if="result.caveat">{{ result.caveat.headline }}</b><b
          v-else
          :class="failure ? 'solve-bad' : 'solve-good'"
          >{{ report.verdict }} ({{ MEANINGS[report.verdict] }})</b
        >{{ summary }}
      </p>
      <p v-if="failure || result.caveat">
        <b>{{ failure?.message ?? result.caveat?.advice }}</b>
      </p>
    </div>
    <p v-if="failedCase">{{ failedCase.sentence }}</p>
    <p v-if="result.failure?.isClose">
      The two numbers are close. If the statement allows an error, use the command, with
      <code>--tolerance</code>.
    </p>
    <p v-if="!isCurrent" class="solve-help">
      The {{ variant ? "code" : "problem" }} has changed since this verdict.
    </p>
    <slot />
    <div v-if="failure && playground && hasCase" class="solve-row">
      <button @click="openInPlayground(failure)">Open in the playground</button>
    </div>
    <PrintedText v-for="error in errors" :key="error.title" v-bind="error" is-from-end />
    <PrintedText v-if="failure && !hasCase" title="Standard error" :text="failure.stderr" />
    <p v-if="failure?.shrunk">This smaller case fails the same way.</p>
    <PictureView v-if="failure?.picture" :picture="failure.picture" />
    <PrintedText
      v-if="failure && hasCase && !result.isTrial"
      :title="variant ? 'Input' : 'The input, to paste'"
      :text="failure.input"
    />
    <div v-if="result.runs[0]" class="solve-outputs">
      <div>
        <PrintedText
          :title="variant?.problem.isInteractive ? 'Output of run 1' : 'Output'"
          :text="result.runs[0].output"
          :line="result.failure?.line"
        />
      </div>
      <div v-if="failure?.expected !== undefined">
        <PrintedText
          title="Expected output"
          :text="failure.expected"
          :line="result.failure?.expectedLine"
        />
      </div>
    </div>
    <PrintedText
      v-if="result.runs[1]"
      title="Run 2, with < from the judge and > from your program"
      :text="result.runs[1].transcript()"
      is-from-end
    />
    <p v-for="note in report.notes" :key="note">{{ note }}</p>
  </div>
</template>
