import { existsSync } from "node:fs";
import { constants } from "node:os";

export const IS_POSIX = process.platform !== "win32";
/** Memory and idleness are read from Linux's /proc. */
export const CAN_MEASURE = process.platform === "linux" && existsSync("/proc/self/status");
/** Some kernels and containers do not report the wait for a processor. */
export const CAN_MEASURE_WAITING = CAN_MEASURE && existsSync("/proc/self/schedstat");

export const nameSignal = (number: number): string | undefined =>
  Object.entries(constants.signals).find(([, id]) => id === number)?.[0];

export const ENDING_SIGNALS: NodeJS.Signals[] =
  process.platform === "win32" ? ["SIGINT"] : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
