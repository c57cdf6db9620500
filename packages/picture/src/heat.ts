import type { Cell, LegendEntry } from "./scene";

/** From light to dark, so that the order survives without hue. */
const RAMP = ["#fffbe0", "#fff0b3", "#fee28a", "#fdcb6b", "#fbb055", "#f79346", "#ef773d"];

export interface HeatScale {
  readonly least: number;
  readonly most: number;
  readonly cellFor: (value: number) => Cell;
  readonly legend: LegendEntry[];
}

/** Shades and labels values. Negative ones are not on the scale, and at least one must be. */
export function createHeatScale(values: Int32Array, unit: string): HeatScale {
  let least = Infinity;
  let most = 0;
  for (const value of values) {
    if (value >= 0) least = Math.min(least, value);
    most = Math.max(most, value);
  }
  const cellFor = (value: number): Cell => {
    const share = most === least ? 0 : (value - least) / (most - least);
    return { fill: RAMP[Math.round(share * (RAMP.length - 1))], label: `${value}` };
  };
  const legend = [
    { cell: cellFor(least), meaning: `lowest ${unit}` },
    { cell: cellFor(most), meaning: `highest ${unit}` },
  ];
  return { least, most, cellFor, legend };
}
