// Shrinks an input by its shape: first its sizes, then its cells and numbers.
import type { Cut, Judging, Shrinker } from "../../judging";
import { hashLines } from "../../shrinking/hash";
import { indicesWhere, overwrite, range } from "../../shrinking/select-cells";
import { type Bounds, narrowAll } from "../bounds";
import { findFirstBreach } from "../instance";
import {
  type GridPart,
  type Instance,
  isSize,
  loneNumbersOf,
  rulesOutsideLists,
  type Shape,
  type Table,
  tablesOf,
  type Test,
  testAt,
  TESTS,
  variablesWhere,
} from "../shape";
import { variablesOf } from "../term";
import { clamp, nearest } from "../value-set";
import { cutTest, restoreCells, withNumber } from "./cut";
import { searchSmaller } from "./search";

/** The side of the window that is tried around a fault. */
const WINDOW = 20;
/** Single values are made plainer only in a table that has no more of them than this. */
const FEW_VALUES = 40;

function findDetail({ cells }: Table, { plain }: GridPart): Int32Array {
  return indicesWhere(cells.length, (index) => cells[index] !== plain);
}

function withCells(test: Test, part: number, cells: Table["cells"]): Test {
  return {
    ...test,
    tables: test.tables.map((table, index) => (index === part ? { ...table, cells } : table)),
  };
}

/** One pass over one of an input's test cases. */
class TestShrinker {
  constructor(
    private readonly shape: Shape,
    private readonly stated: Bounds,
    private readonly shrinker: Shrinker<Instance>,
    private readonly at: number,
  ) {}

  private get test(): Test {
    return testAt(this.shrinker.input, this.at);
  }

  /** The input with this test case replaced, if that is valid. */
  private with(test: Test | undefined): Instance | undefined {
    const input = test && {
      tests: this.shrinker.input.tests.map((old, at) => (at === this.at ? test : old)),
    };
    return input && !findFirstBreach(this.shape, input) ? input : undefined;
  }

  private offer(test: Test | undefined): Promise<boolean> {
    return this.shrinker.offer(this.with(test));
  }

  /** The axes of the first grid that a size is in. */
  private axesOf(size: number): ("rows" | "cols")[] {
    const grid = this.shape.parts[this.shape.firstGrid] as GridPart | undefined;
    return (["rows", "cols"] as const).filter(
      (axis) => grid && variablesOf(grid[axis]).includes(size),
    );
  }

  /** Tries the fault's surroundings alone, then all cells plain, then all but the fault's. */
  async cutDeep(): Promise<void> {
    const { shape, test } = this;
    const grid = test.tables[shape.firstGrid];
    if (!grid) return;
    const { row, col } = this.shrinker.failure.position ?? { row: 0, col: 0 };
    let window: Test | undefined = test;
    for (const size of variablesWhere(shape, ({ role }) => role === "side")) {
      const [axis] = this.axesOf(size);
      if (!axis || grid[axis] <= WINDOW) continue;
      const first = clamp((axis === "rows" ? row : col) - WINDOW / 2, 0, grid[axis] - WINDOW);
      for (const [from, amount] of [
        [first + WINDOW, grid[axis] - first - WINDOW],
        [0, first],
      ])
        if (window && amount > 0)
          window = cutTest(shape, this.stated, window, {
            size,
            amount,
            rows: from,
            cols: from,
            movesNumbers: true,
          });
    }
    if (await this.offer(window)) return;
    const cells = grid.cells.slice().fill((shape.parts[shape.firstGrid] as GridPart).plain);
    if (await this.offer(withCells(test, shape.firstGrid, cells))) return;
    const fault = Int32Array.of(row * grid.cols + col);
    if (fault[0] in cells)
      await this.offer(
        withCells(test, shape.firstGrid, overwrite(cells, fault, grid.cells[fault[0]])),
      );
  }

  /** Where one size is both sides, `side` says which columns go with the rows. */
  private cutSize(
    size: number,
    side: "same" | "mirrored" | "left" | "right",
    movesNumbers: boolean,
  ): Cut<Instance> {
    const { shape, test } = this;
    const length = Math.max(0, test.values[size]);
    const [axis, other] = this.axesOf(size);
    const grid = test.tables[shape.firstGrid];
    const isAlone =
      axis &&
      !other &&
      grid[axis] === length &&
      shape.parts.length === 2 &&
      shape.variables.every(isSize);
    return {
      // Lines can be alike only where nothing but their cells tells them apart.
      items: isAlone ? hashLines(grid.cells, grid.cols)[axis] : Int32Array.from(range(0, length)),
      without: (from, to) => {
        const cols = { same: from, mirrored: length - to, left: 0, right: length }[side];
        return this.with(
          cutTest(shape, this.stated, test, {
            size,
            amount: to - from,
            rows: from,
            cols,
            movesNumbers,
          }),
        );
      },
    };
  }

  async cutSizes(): Promise<void> {
    const { shape, shrinker } = this;
    const sizes = (["length", "side"] as const).flatMap((wanted) =>
      variablesWhere(shape, ({ role }) => role === wanted),
    );
    const hasNumbers = shape.variables.some(({ role, position }) => role === "number" && !position);
    for (const size of sizes.filter((index) => index !== TESTS)) {
      const sides =
        this.axesOf(size).length > 1
          ? (["same", "mirrored", "left", "right"] as const)
          : (["same"] as const);
      for (const side of sides) await shrinker.reduce(() => this.cutSize(size, side, true));
      if (hasNumbers) await shrinker.reduce(() => this.cutSize(size, "same", false));
    }
  }

  /** Brings a value as near to `goal` as it still fails, by halving the distance. */
  private async approach(
    value: number,
    goal: number,
    offer: (value: number) => Promise<boolean>,
  ): Promise<void> {
    if (value === goal || (await offer(goal))) return;
    let passing = goal + Math.sign(value - goal);
    if (passing === value || (await offer(passing))) return;
    while (Math.abs(value - passing) > 1) {
      const middle = passing + Math.trunc((value - passing) / 2);
      if (await offer(middle)) value = middle;
      else passing = middle;
    }
  }

  private async flattenGrid(index: number, part: GridPart): Promise<void> {
    // Cells that a rule needs come back, or no range that held one could go.
    await this.shrinker.reduce(() => {
      const { test } = this;
      const table = test.tables[index];
      const items = findDetail(table, part);
      return {
        items,
        without: (from, to) => {
          const flat = withCells(
            test,
            index,
            overwrite(table.cells, items.subarray(from, to), part.plain),
          );
          return this.with(restoreCells(this.shape, this.stated, flat, index, table));
        },
      };
    });
    const detail = findDetail(this.test.tables[index], part);
    if (detail.length > FEW_VALUES) return;
    const groups = new Map<number, number[]>();
    for (const cell of detail) {
      const value = this.test.tables[index].cells[cell];
      groups.set(value, [...(groups.get(value) ?? []), cell]);
    }
    // Equal values first fall together, in case it matters that they are equal.
    for (const cells of [...groups.values(), ...Array.from(detail, (cell) => [cell])]) {
      await this.approach(this.test.tables[index].cells[cells[0]], part.plain, (wanted) => {
        const old = this.test.tables[index].cells;
        const value = nearest(part.values, wanted);
        return this.offer(
          withCells(this.test, index, overwrite(old, Int32Array.from(cells), value)),
        );
      });
    }
  }

  async flatten(): Promise<void> {
    const { shape, stated } = this;
    const goalOf = (variable: number): number =>
      clamp(0, stated.least[variable], stated.most[variable]);
    for (const [index, part] of tablesOf(shape)) {
      if (part.kind === "grid") await this.flattenGrid(index, part);
      else if (this.test.tables[index].cells.length <= FEW_VALUES) {
        for (const [cell, value] of this.test.tables[index].cells.entries()) {
          await this.approach(
            value,
            goalOf(part.variables[cell % part.variables.length]),
            (wanted) =>
              this.offer(
                withCells(
                  this.test,
                  index,
                  overwrite(this.test.tables[index].cells, Int32Array.of(cell), wanted),
                ),
              ),
          );
        }
      }
    }
    for (const variable of loneNumbersOf(shape)) {
      await this.approach(this.test.values[variable], goalOf(variable), async (wanted) => {
        const { test } = this;
        const moved = withNumber(shape, stated, test, variable, wanted);
        // A number that is tied to this one may come along, but only toward its own goal.
        const distance = ({ values }: Test, index: number): number =>
          Math.abs(values[index] - goalOf(index));
        const isPlainer =
          moved &&
          loneNumbersOf(shape).every((index) => distance(moved, index) <= distance(test, index));
        return this.offer(isPlainer ? moved : undefined);
      });
    }
  }
}

function cutTests(shape: Shape, { tests }: Instance): Cut<Instance> {
  return {
    items: Int32Array.from(tests.keys()),
    without(from, to) {
      const input = { tests: [...tests.slice(0, from), ...tests.slice(to)] };
      return input.tests.length > 0 && !findFirstBreach(shape, input) ? input : undefined;
    },
  };
}

export function shrinkingBy(shape: Shape): Pick<Judging<Instance>, "countDetail" | "shrink"> {
  const stated = narrowAll({ ...shape, rules: rulesOutsideLists(shape) });
  const withLists = narrowAll(shape);
  for (const index of variablesWhere(
    shape,
    ({ role, part }) => role === "number" && part !== undefined,
  ))
    [stated.least[index], stated.most[index]] = [withLists.least[index], withLists.most[index]];
  const grids = tablesOf(shape).filter(([, part]) => part.kind === "grid") as [number, GridPart][];
  return {
    countDetail: ({ tests }) =>
      tests.reduce(
        (sum, { tables }) =>
          grids.reduce((more, [index, part]) => more + findDetail(tables[index], part).length, sum),
        0,
      ),
    async shrink(shrinker) {
      const { input } = shrinker;
      if (input.tests.length > 1) await shrinker.reduce((now) => cutTests(shape, now));
      const passes = shrinker.input.tests.map(
        (_, at) => new TestShrinker(shape, stated, shrinker, at),
      );
      for (const pass of passes) {
        if (!shrinker.isSmall) await pass.cutDeep();
        await pass.cutSizes();
      }
      if (shrinker.isSmall && shrinker.input !== input) return;
      for (const pass of passes) await pass.flatten();
      if (shrinker.isSmall && shrinker.input === input)
        await searchSmaller(shape, stated, shrinker);
    },
  };
}
