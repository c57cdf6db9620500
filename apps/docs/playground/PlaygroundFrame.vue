<script setup lang="ts">
// What every playground has: the input text, a generator, and copying and sharing.
import { isGridError } from "@grid/grid-io";
import { computed, ref, useTemplateRef, watch } from "vue";
import { attempt, LONGEST_SIDE, type Session } from "./use-playground";

const props = defineProps<{
  session: Session;
  families: string[];
  generate: (options: { size: number; seed: number; family: string }) => string;
  result: () => string;
  /** Hides the input, which would give the game away. */
  isSecret?: boolean;
}>();
const emit = defineEmits<{ replace: [input: string] }>();
const { state, notice, error, createLink } = props.session;

const family = ref(props.families[0]);
const size = ref(10);
const seed = ref(1);
const copied = ref<{ label: string; text: string }>();
const textarea = useTemplateRef("textarea");
watch(state, () => (copied.value = undefined));

/** The faulty line, cut down to the part around the fault. */
const excerpt = computed(() => {
  const { line, column } = error.value ?? {};
  if (!line || !column) return undefined;
  const lines = state.input.split(/\r\n?|\n/);
  const text = lines[line - 1] ?? "";
  const offset = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  const [before, after] = [
    text.slice(Math.max(0, column - 21), column - 1),
    text.slice(column, column + 20),
  ];
  return { line, offset, before, at: text[column - 1] ?? " ", after };
});

function goToFault(offset: number): void {
  textarea.value?.blur();
  textarea.value?.setSelectionRange(offset, offset + 1);
  textarea.value?.focus();
}

function replace(input: string): void {
  notice.value = "";
  emit("replace", input);
}

function generateInput(): void {
  const made = attempt(() =>
    props.generate({ size: size.value, seed: seed.value, family: family.value }),
  );
  if (isGridError(made)) notice.value = `Cannot generate that: ${made.message}.`;
  else replace(made);
}

async function copy(label: string, text: string): Promise<void> {
  copied.value = { label, text };
  try {
    await navigator.clipboard.writeText(text);
    notice.value = `${label} copied.`;
  } catch {
    notice.value = "The browser did not allow copying, so copy it from the box below.";
  }
}
</script>

<template>
  <div class="playground">
    <slot name="settings" />
    <div :inert="!!error" :class="{ stale: error }"><slot /></div>
    <p class="notice" role="status">{{ notice }}</p>
    <div class="controls">
      <button v-if="!isSecret" :disabled="!!error" @click="copy('Result', result())">
        Copy result
      </button>
      <button @click="async () => copy('Link', await createLink())">Share link</button>
    </div>
    <textarea
      v-if="copied"
      :value="copied.text"
      :aria-label="copied.label"
      readonly
      rows="2"
      wrap="off"
    />
    <form class="controls divided" @submit.prevent="generateInput">
      <label>
        Family
        <select v-model="family">
          <option v-for="name in families" :key="name">{{ name }}</option>
        </select>
      </label>
      <label
        >Size <input v-model.number="size" type="number" min="1" :max="LONGEST_SIDE" required
      /></label>
      <label>Seed <input v-model.number="seed" type="number" min="0" required /></label>
      <button>Generate</button>
    </form>
    <label v-if="!isSecret || error" class="input">
      Input, to type or paste over
      <textarea
        ref="textarea"
        :value="state.input"
        :aria-invalid="!!error"
        rows="7"
        wrap="off"
        spellcheck="false"
        @input="replace(($event.target as HTMLTextAreaElement).value)"
      />
    </label>
    <div v-if="error" class="error" role="alert">
      <p>{{ error.message }}</p>
      <button v-if="excerpt" @click="goToFault(excerpt.offset)">
        Go to line {{ excerpt.line }}:
        <code
          >{{ excerpt.before }}<mark>{{ excerpt.at }}</mark
          >{{ excerpt.after }}</code
        >
      </button>
    </div>
  </div>
</template>
