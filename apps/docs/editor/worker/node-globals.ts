// Makes a worker's global names behave as Node's do.

/** The names in lowercase that both have. The stand-in for Node brings others of its own. */
const SHARED = new Set(
  `atob btoa clearInterval constructor crypto decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape eval globalThis isFinite isNaN navigator parseFloat parseInt performance
  queueMicrotask structuredClone undefined unescape`.split(/\s+/),
);

/**
 * A worker ignores an undeclared `location = [0, 0]`, and makes text of `name = 1`. So each of its
 * own names is removed, or becomes a plain variable if Node has it too or it cannot be removed.
 * Classes are plain already.
 */
export function removeBrowserGlobals(): void {
  let holder: object = globalThis;
  for (; holder !== EventTarget.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (holder === globalThis && /^[A-Z]/.test(name)) continue;
      if (!SHARED.has(name) && Reflect.deleteProperty(holder, name)) continue;
      if (Object.getOwnPropertyDescriptor(holder, name)?.writable) continue;
      const value: unknown = Reflect.get(globalThis, name);
      Reflect.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    }
  }
}
