// The grades as a table for a terminal, and as CSV for a spreadsheet.
import { escapeControls } from "@grid/grid-io/internal/text";
import { languageNamed } from "@grid/runner";
import { stringify } from "csv-stringify/sync";
import { paintVerdict } from "../run/print";
import { groupsOf } from "./groups";
import type { Row } from "./row";

export const NOT_GRADED = "not graded: the grading was interrupted";

/** A heading, and a row's cell below it. */
type Column<Cell> = readonly [string, (row: Row) => Cell];

/** macOS keeps a Korean name as separate letters, which other systems show apart. */
const plainText = (text: string): string => escapeControls(text.normalize("NFC"));
const titleOf = ({ language }: Row): string => languageNamed(language ?? "")?.title ?? "";

function firstFault({ reason, failure }: Row): string {
  if (reason !== undefined) return reason === NOT_GRADED ? reason : `not judged: ${reason}`;
  return failure?.case ? `${failure.case}: ${failure.message}` : (failure?.message ?? "");
}

function describePassed({ verdict, passed, total, notRun, slowest }: Row): string | null {
  return verdict && `${passed}/${total}${slowest && notRun > 0 ? ` (${notRun} not run)` : ""}`;
}

function listPassedGroups({ groups }: Row): string | undefined {
  return groups?.flatMap(({ name, ok }) => (ok ? name : [])).join(" ");
}

function tableColumns([{ score }]: readonly Row[]): Column<string | number | null | undefined>[] {
  return [
    ["Name", ({ name, late }) => name + (late ? " (late)" : "")],
    ["Language", (row) => titleOf(row) || null],
    ["Verdict", (row) => row.verdict],
    ["Passed", describePassed],
    ["Groups passed", (row) => listPassedGroups(row) || null],
    ...(score === undefined ? [] : [["Score", (row: Row) => row.score] as const]),
    ["Slowest", ({ slowest }) => slowest && `${slowest.seconds.toFixed(3)} s`],
    ["Memory", ({ peakMegabytes }) => peakMegabytes && `${peakMegabytes} MB`],
    ["First fault", firstFault],
  ];
}

export async function formatGrades(rows: readonly Row[]): Promise<string> {
  // It is ESM only, and slow to load.
  const { default: widthOf } = await import("string-width");
  const columns = tableColumns(rows);
  const header = columns.map(([heading]) => heading);
  const lines = [
    header,
    ...rows.map((row) => columns.map(([, cell]) => plainText(`${cell(row) ?? "-"}`))),
  ];
  const widths = header.map((_, column) => Math.max(...lines.map((line) => widthOf(line[column]))));
  const formatLine = (line: string[]): string =>
    line
      .map((cell, column) => {
        const isVerdict = header[column] === "Verdict" && line !== header;
        const padding = " ".repeat(widths[column] - widthOf(cell) + 2);
        return (isVerdict ? paintVerdict(cell, cell === "AC") : cell) + padding;
      })
      .join("")
      .trimEnd();
  return `${lines.map(formatLine).join("\n")}\n`;
}

/**
 * Counts have columns of their own, because a spreadsheet takes 3/12 for a date. They are empty for a
 * submission that was not judged, so that no formula makes a zero of it.
 */
function csvColumns([{ student, score, cases }]: readonly Row[]): Column<unknown>[] {
  const ofStudent: Column<unknown>[] = [
    ["student", (row) => row.student],
    ["id", (row) => row.id],
    ["late", (row) => row.late],
  ];
  const ofGroup = (name: string, at: number): Column<unknown> => [
    `${name} ok`,
    (row) => row.groups?.[at].ok,
  ];
  return [
    ["name", (row) => row.name],
    ["language", titleOf],
    ["verdict", (row) => row.verdict],
    ["passed", (row) => row.verdict && row.passed],
    ["total", (row) => row.verdict && row.total],
    ["not run", (row) => row.verdict && row.notRun],
    ["slowest seconds", (row) => row.slowest?.seconds],
    ["peak megabytes", (row) => row.peakMegabytes],
    ["first fault", firstFault],
    // A teacher's formulas count columns, so new ones go below.
    ...(student === undefined ? [] : ofStudent),
    ...(score === undefined ? [] : [["score", (row: Row) => row.score] as const]),
    ...groupsOf(cases).map(ofGroup),
  ];
}

export function toCsv(rows: readonly Row[]): string {
  const columns = csvColumns(rows);
  const records = rows.map((row) => columns.map(([, cell]) => cell(row)));
  return stringify([columns.map(([heading]) => heading), ...records], {
    cast: { string: plainText, boolean: String },
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    // Some spreadsheets split on semicolons too, which could begin a formula in mid-field.
    quoted_match: ";",
  });
}
