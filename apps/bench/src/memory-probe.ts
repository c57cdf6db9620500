// Usage: memory-probe WORKLOAD FILE
// Prints how far one answer raises this process's peak memory above the input alone, in bytes.
import { readFileSync } from "node:fs";
import { peakBytes } from "./measure";
import { WORKLOADS } from "./workloads";

const [index, file] = process.argv.slice(2);
const input = readFileSync(file);
const before = process.memoryUsage.rss();
WORKLOADS[Number(index)].answer(input);
console.log(peakBytes() - before);
