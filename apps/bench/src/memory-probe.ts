// Usage: memory-probe WORKLOAD FILE
// Prints how far one answer raises this process's peak memory above the input alone, in bytes.
import { readFileSync } from "node:fs";
import { WORKLOADS } from "./workloads";

/** On Linux `maxRSS` carries over from the parent process, so the kernel's own figure is read. */
function peakBytes(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS * 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) * 1024;
}

const [index, file] = process.argv.slice(2);
const input = readFileSync(file);
const before = process.memoryUsage.rss();
WORKLOADS[Number(index)].answer(input);
console.log(peakBytes() - before);
