/** How many bytes of standard error are kept. */
export const STDERR_TAIL = 8192;

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The end of standard error. */
export class Tail {
  private parts: Uint8Array[] = [];
  private length = 0;

  constructor(private readonly size = STDERR_TAIL) {}

  add(bytes: Uint8Array): void {
    const part = new Uint8Array(bytes.subarray(-this.size));
    this.parts.push(part);
    this.length += part.length;
    if (this.length > 2 * this.size) this.add(this.take());
  }

  take(): Uint8Array {
    this.length = 0;
    return concat(this.parts.splice(0)).slice(-this.size);
  }
}
