import { expect, it } from "vitest";
import { SYSTEMS } from "../src/grade/learning-systems";

it.each([
  [
    "moodle",
    "Kim Lee_12_assignsubmission_file_a_1.py",
    { student: "Kim Lee", id: "12", ownName: "a_1.py" },
  ],
  [
    "canvas",
    "leekim_LATE_12_345_hw_1_2_a-2.py",
    { student: "leekim", id: "12", late: true, ownName: "hw_1_2_a-2.py" },
  ],
  [
    "canvas",
    "de_la_cruz_12_345_hw-2024.c",
    { student: "de_la_cruz", late: false, ownName: "hw-2024.c" },
  ],
  ["canvas", "LATE_anon_aB3xZ_345_a.py", { student: "anon_aB3xZ", late: true, ownName: "a.py" }],
  ["canvas", "20260001_16_390_main.py", { student: "20260001", id: "16", ownName: "main.py" }],
  ["canvas", "kim_2_LATE_16_390_a.py", { student: "kim_2", id: "16", late: true }],
  ["canvas", "kim_16_390_20260001_a.py", { student: "kim", id: "16", ownName: "20260001_a.py" }],
  ["canvas", "leekim_12_link.html", { id: "12", ownName: "link.html" }],
])("reads the %s name %s", (system, name, piece) => {
  expect(SYSTEMS[system].read([{ name }])[0]).toMatchObject(piece);
});

it("tells digits in a student's name from digits in a file's, by the other attachments", () => {
  const names = ["lee_15_388_a.py", "team_2_16_390_a.py", "kim_17_391_2_a.py"];
  const pieces = SYSTEMS.canvas.read(names.map((name) => ({ name })));
  expect(pieces.map(({ student, id, ownName }) => [student, id, ownName])).toEqual([
    ["lee", "15", "a.py"],
    ["team_2", "16", "a.py"],
    ["kim", "17", "2_a.py"],
  ]);
});
