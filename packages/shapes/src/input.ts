import { writeFill } from "./fill";
import { type Bulk, measureBulk, measureDetail } from "./order";
import type { Detail, Fill } from "./shape";

/** A whole input. Its text and its measures are each worked out once, when first needed. */
export class Input {
  private readonly known: { text?: string; bulk?: Bulk; detail?: Detail } = {};

  constructor(
    readonly fill: Fill,
    /** Set if it was generated, as in `maze, 3 x 4`. */
    readonly name?: string,
  ) {}

  /** In a contest's exact format. */
  get text(): string {
    return (this.known.text ??= writeFill(this.fill));
  }

  get bulk(): Bulk {
    return (this.known.bulk ??= measureBulk(this.fill));
  }

  get detail(): Detail {
    return (this.known.detail ??= measureDetail(this.fill));
  }
}
