// For the parts of Node that the page does not stand in for.
import { ANY_MEMBER } from "../protocol";
import type { Streams } from "./streams";

/** A frame of the program's own, as any of the engines writes it. */
export const FRAME = /solution\.js:(\d+):\d+/;

/** The innermost line of the program in a stack trace. */
export const lineIn = (stack = ""): number | undefined =>
  Number(FRAME.exec(stack)?.[1]) || undefined;

/** Ends the run, since a program that caught an error here would go another way than in Node. */
export function missing(streams: Streams, name: string): never {
  const reason = `${name} is not available in the browser`;
  return streams.cut({ kind: "obstacle", reason, line: lineIn(new Error().stack) });
}

/** Gives `members`. Any other name is missing, where a plain object would give `undefined`. */
export function only<Members extends object>(
  streams: Streams,
  name: string,
  members: Members,
): Members {
  return new Proxy(members, {
    get(target, key, receiver) {
      // `await` looks for `then`.
      if (key in target || typeof key === "symbol" || key === "then")
        return Reflect.get(target, key, receiver);
      return missing(streams, `${name}.${key}`);
    },
  });
}

/** Stands for something that a program may hold, and that is missing once it does anything with it. */
export function untouchable(streams: Streams, name: string): object {
  const touch = (): never => missing(streams, name);
  const traps = Object.fromEntries(Object.getOwnPropertyNames(Reflect).map((it) => [it, touch]));
  // A module may be a function, as `assert` is.
  return new Proxy(function () {}, {
    ...traps,
    get: (_target, key) => (key === ANY_MEMBER || key === "then" ? undefined : touch()),
  });
}
