<script setup lang="ts">
import { onUnmounted, ref } from "vue";

const props = defineProps<{ total: number }>();
const step = defineModel<number>({ required: true });
const timer = ref<ReturnType<typeof setInterval>>();

function pause(): void {
  clearInterval(timer.value);
  timer.value = undefined;
}

function jump(to: number): void {
  pause();
  step.value = to;
}

function play(): void {
  if (step.value === props.total) step.value = 0;
  const tick = (): void => {
    // A long walk takes several moves a tick, so that it ends within a minute.
    const next = Math.min(props.total, step.value + Math.ceil(props.total / 600));
    step.value = next;
    if (next === props.total) pause();
  };
  timer.value = setInterval(tick, props.total > 60 ? 80 : 350);
}
onUnmounted(pause);
</script>

<template>
  <div class="controls">
    <button :disabled="total === 0" @click="timer ? pause() : play()">
      {{ timer ? "Pause" : "Play" }}
    </button>
    <button :disabled="step === 0" @click="jump(0)">Restart</button>
    <button :disabled="step === 0" @click="jump(step - 1)">Back</button>
    <button :disabled="total === 0" @click="jump((step % total) + 1)">Step</button>
    <label>
      <input
        type="range"
        :max="total"
        :value="step"
        @input="jump(($event.target as HTMLInputElement).valueAsNumber)"
      />
      Move {{ step }} of {{ total }}
    </label>
  </div>
</template>
