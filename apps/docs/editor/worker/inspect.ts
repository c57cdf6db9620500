// Node's `console.log` formatting. Answers are strings and numbers, and those are exact. Other
// values are only for debugging, so they are not wrapped or aligned as Node would.

const DEEPEST = 2;
const MOST_ITEMS = 100;

function enclose(name: string, brackets: string, items: string[], total = items.length): string {
  const all = total > items.length ? [...items, `... ${total - items.length} more items`] : items;
  const body = all.length > 0 ? `${brackets[0]} ${all.join(", ")} ${brackets[1]}` : brackets;
  return name ? `${name} ${body}` : body;
}

function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name || "(anonymous)"}]`;
  if (typeof value !== "object" || value === null)
    return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  const name = value.constructor?.name ?? "Object";
  if (depth > DEEPEST) return `[${name}]`;
  const inner = (item: unknown): string => inspect(item, depth + 1);
  if (!(Symbol.iterator in value)) {
    const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
    return enclose(name === "Object" ? "" : name, "{}", fields);
  }
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (!isList && !(value instanceof Map || value instanceof Set)) return `Object [${name}] {}`;
  const items = [...(value as Iterable<unknown>)];
  const shown = items
    .slice(0, MOST_ITEMS)
    .map(value instanceof Map ? (pair) => (pair as unknown[]).map(inner).join(" => ") : inner);
  const title = Array.isArray(value) ? "" : `${name}(${items.length})`;
  return enclose(title, isList ? "[]" : "{}", shown, items.length);
}

const plain = (value: unknown): string => (typeof value === "string" ? value : inspect(value));
const numeric =
  (convert: (text: string) => number) =>
  (value: unknown): string =>
    inspect(typeof value === "bigint" ? value : convert(value as string));

const PLACEHOLDERS: Record<string, (value: unknown) => string> = {
  "%s": plain,
  "%d": numeric(Number),
  "%i": numeric(parseInt),
  "%f": (value) => inspect(parseFloat(value as string)),
  "%j": (value) => JSON.stringify(value),
  "%o": inspect,
  "%O": inspect,
};

export function format(values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifjoO%]/g, (mark) => {
    if (mark === "%%") return "%";
    return rest.length > 0 ? PLACEHOLDERS[mark](rest.shift()) : mark;
  });
  return [filled, ...rest.map(plain)].join(" ");
}
