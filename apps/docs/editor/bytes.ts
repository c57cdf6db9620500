import { STDERR_TAIL } from "@grid/judge/internal";

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** As much of standard error as the command keeps. */
export class Tail {
  private parts: Uint8Array[] = [];
  private length = 0;

  add(bytes: Uint8Array): void {
    const part = bytes.slice(-STDERR_TAIL);
    this.parts.push(part);
    this.length += part.length;
    if (this.length > 2 * STDERR_TAIL) this.add(this.take());
  }

  take(): Uint8Array {
    this.length = 0;
    return concat(this.parts.splice(0)).slice(-STDERR_TAIL);
  }
}
