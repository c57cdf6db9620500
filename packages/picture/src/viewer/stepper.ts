// The controls that step through a picture.
import { button, clamp, div, element, isShortcut, setText } from "./dom";

/** A long replay takes several steps a tick, so that it ends within a minute. */
const MOST_TICKS = 600;

export class Stepper {
  private step: number | null = null;
  private total = 0;
  private timer?: ReturnType<typeof setTimeout>;

  private readonly keys: Partial<Record<string, () => number>> = {
    Home: () => 0,
    ArrowLeft: () => (this.step ?? this.total + 1) - 1,
    ArrowRight: () => (this.step ?? 0) + 1,
    End: () => this.total,
  };
  private readonly playButton = button("Play", () => (this.timer ? this.pause() : this.play()));
  readonly slider = element("input", {
    type: "range",
    ariaLabel: "Step",
    oninput: () => this.jump(this.slider.valueAsNumber),
  });
  readonly buttons = div(
    "steps",
    button("First", () => this.act("Home")),
    button("Back", () => this.act("ArrowLeft")),
    this.playButton,
    button("Forward", () => this.act("ArrowRight")),
    button("Last", () => this.act("End")),
  );

  /** `isAsked` is false for a step that playing took by itself. */
  constructor(private readonly go: (step: number, isAsked: boolean) => void) {}

  show(step: number | null, total: number): void {
    Object.assign(this, { step, total });
    Object.assign(this.slider, { max: total, value: step ?? total });
    this.buttons.hidden = this.slider.hidden = total === 0;
  }

  press(event: KeyboardEvent): void {
    if (!this.keys[event.key] || isShortcut(event) || event.shiftKey) return;
    if (this.total === 0 || event.defaultPrevented) return;
    event.preventDefault();
    this.act(event.key);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    setText(this.playButton, "Play");
  }

  private act(key: string): void {
    this.jump(this.keys[key]?.() ?? 0);
  }

  private jump(step: number): void {
    this.pause();
    this.go(clamp(step, 0, this.total), true);
  }

  private play(): void {
    this.jump(this.step === this.total ? 0 : (this.step ?? 0));
    const wait = (): void => {
      this.timer = setTimeout(tick, this.total > 100 ? 60 : 450);
    };
    const tick = (): void => {
      this.go(Math.min(this.total, (this.step ?? 0) + Math.ceil(this.total / MOST_TICKS)), false);
      if (this.step === this.total) this.pause();
      else wait();
    };
    setText(this.playButton, "Pause");
    wait();
  }
}
