/** The error for a part of Node that the page does not stand in for. */
export function missing(name: string): Error {
  return new Error(
    `${name} is not available in the browser, which has only Node's standard input and output`,
  );
}

export const refuse = (name: string) => (): never => {
  throw missing(name);
};

/** Gives `members`, and a message for any other name, where a plain object would give `undefined`. */
export function only<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(target, key, receiver) {
      // `await` looks for `then`.
      if (key in target || typeof key === "symbol" || key === "then")
        return Reflect.get(target, key, receiver);
      throw missing(`${name}.${key}`);
    },
  });
}
