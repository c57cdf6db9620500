// Shared links are a stored format: `#play=1.` then the state as JSON, zlib-compressed, in base64url.
// A field may be added if a link without it still opens. Any other change needs a new number.

export const LINK_PREFIX = "#play=";
/** The same format holds a problem of the `try` page. */
export const TRY_PREFIX = "#try=";
export const BROKEN_LINK =
  "This link is broken, perhaps cut short when it was copied, so it was not opened.";
const VERSION = "1.";
/** Several times the largest state. A link that inflates past this is refused, not inflated. */
const MOST_BYTES = 8_000_000;

export async function encodeLink(state: object, prefix = LINK_PREFIX): Promise<string> {
  const stream = new Blob([JSON.stringify(state)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return prefix + VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the link is damaged in any way. */
export async function decodeLink(
  hash: string,
  prefix = LINK_PREFIX,
): Promise<Record<string, unknown>> {
  if (!hash.startsWith(prefix + VERSION)) throw new Error("unknown version");
  const base64 = hash
    .slice((prefix + VERSION).length)
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error("too large");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(limit);
  return new Response(stream).json();
}
