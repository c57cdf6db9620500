import { format } from "prettier";

/** As wide as the site's code blocks are on a laptop. */
const OPTIONS = { parser: "typescript", printWidth: 76 };

/**
 * A method or a constructor is no whole declaration, so it is laid out as a function.
 *
 * @param {string} signature
 */
async function layOut(signature) {
  if (/^(function|type) /.test(signature)) return format(signature, OPTIONS);
  const declared = await format(`function ${signature.replace(/^new /, "new_")}`, OPTIONS);
  return declared.replace(/^function /, "").replace(/^new_/, "new ");
}

/**
 * Lays out a page's `ts` blocks, which are its signatures. Typedoc indents a nested type wrongly.
 *
 * @param {string} page
 */
export async function layOutSignatures(page) {
  const parts = page.split(/(?<=^```ts\n)([^]*?)(?=^```$)/m);
  return (await Promise.all(parts.map((part, at) => (at % 2 ? layOut(part) : part)))).join("");
}
