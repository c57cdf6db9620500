import { compare, describeSize, hasSizes, noteReach, type Whole } from "@grid/shapes";
import { plural } from "@grid/grid-io/internal/text";
import type { Case } from "./parts";

/** How large some cases were. */
export class Extent {
  private largest?: Pick<Case, "bulk"> & { readonly size?: string };
  /** By name, the most that it has been. */
  private readonly reached = new Map<string, Whole>();

  note({ bulk, fill, text }: Case): void {
    if (fill) noteReach(fill, this.reached);
    if (this.largest && compare({ bulk }, this.largest) <= 0) return;
    const length = `inputs of ${plural(text.length, "character")}`;
    this.largest = { bulk, size: !fill ? length : hasSizes(fill) ? describeSize(fill) : undefined };
  }

  /** It is empty if there were none. No one case need have every number at its most. */
  describe(): string {
    const numbers = [...this.reached].map(([name, most]) => `${name} up to ${most}`).join(", ");
    return [this.largest?.size, numbers].filter(Boolean).join(", with ");
  }
}
