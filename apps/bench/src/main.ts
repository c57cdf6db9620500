// Usage: npm run bench [-- SECTION…]. Exits with status 1 if a target is missed.
import { cpus } from "node:os";
import { compiler } from "./programs";
import { benchBrowser } from "./rows/browser";
import { benchGrade } from "./rows/grade";
import { benchJudge } from "./rows/judge";
import { benchMaking } from "./rows/making";
import { benchMemory } from "./rows/memory";
import { benchProcess } from "./rows/process";
import { benchReading } from "./rows/reading";
import { benchScaling } from "./rows/scaling";
import { benchScores } from "./rows/scores";
import { benchSearch } from "./rows/search";
import { benchSizes } from "./rows/sizes";
import { benchSolvers } from "./rows/solvers";
import { benchStress } from "./rows/stress";
import { benchViewer } from "./rows/viewer";
import { benchWorstCases } from "./rows/worst-cases";

// Processes are timed first: starting one takes longer once this one has grown, for both sides.
const SECTIONS: Record<string, () => void | Promise<void>> = {
  process: benchProcess,
  judge: benchJudge,
  grade: benchGrade,
  stress: benchStress,
  making: benchMaking,
  search: benchSearch,
  browser: benchBrowser,
  viewer: benchViewer,
  solvers: benchSolvers,
  reading: benchReading,
  scores: benchScores,
  worst: benchWorstCases,
  scaling: benchScaling,
  memory: benchMemory,
  sizes: benchSizes,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(
    `Unknown section "${unknown}". The sections are ${Object.keys(SECTIONS).join(", ")}.`,
  );
  process.exit(2);
}
const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${process.platform} ${process.arch}`;
console.log(
  `Measured on ${machine}, with Node ${process.versions.node} and ${compiler ?? "no g++"}.`,
);
for (const name of names) await SECTIONS[name]();
