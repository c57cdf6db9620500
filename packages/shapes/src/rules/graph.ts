// `graph(n, u, v)`, `connected(n, u, v)` and `tree(n, u, v)`: a list's pairs are undirected edges on
// 1 to n, with no loop and no edge twice.
import { contentOf } from "../fill";
import { Groups } from "../groups";
import type { Builder, Kind } from "../language/builder";
import { readLoneTerm } from "../language/read-terms";
import { makeEdges } from "../making/edges";
import { type Fill, TURNS } from "../shape";
import { dropNodes } from "../shrinking/drop-nodes";
import { add, evaluate, multiply, named, ONE, subtract } from "../term";
import { edgeKey, endsOf, type Graph, setEdges } from "./edges";
import { closeCall, findCall, openCall, readColumns } from "./subjects";

function isSimple(ends: ReturnType<typeof endsOf>): boolean {
  const keys = new Set<string>();
  for (let at = 0; at < ends.length; at += 2)
    if (ends[at] !== ends[at + 1]) keys.add(edgeKey(ends[at], ends[at + 1]));
  return 2 * keys.size === ends.length;
}

function holdsIn(graph: Graph, fill: Fill, isConnected: boolean): boolean {
  const ends = endsOf(graph, contentOf(graph.list, fill));
  if (!isConnected) return isSimple(ends);
  const nodes = Number(evaluate(graph.nodes, fill.values));
  if (nodes < 1 || ends.length / 2 < nodes - 1 || ends.some((end) => end < 1 || end > nodes))
    return false;
  const groups = new Groups(nodes + 1);
  let joins = 0;
  for (let at = 0; at < ends.length; at += 2)
    if (groups.join(Number(ends[at]), Number(ends[at + 1]))) joins++;
  return joins === nodes - 1 && (joins === ends.length / 2 || isSimple(ends));
}

function addLimits(
  text: string,
  kind: string,
  { nodes, list, cols }: Graph,
  builder: Builder,
): void {
  const [edges, fewer] = [list.length, subtract(nodes, ONE)];
  builder.imply(text, ONE, nodes);
  for (const col of cols) {
    builder.imply(text, ONE, named(list.fields[col].name));
    builder.imply(text, named(list.fields[col].name), nodes);
  }
  if (kind !== "graph") builder.imply(text, fewer, edges);
  if (kind === "tree") builder.imply(text, edges, fewer);
  else builder.implyRoom(text, add(edges, edges), multiply(nodes, fewer));
}

export const graph: Kind = {
  find: (text) => findCall(text, "graph|connected|tree"),
  parse(statement, builder) {
    const { written: text } = statement;
    const kind = openCall(statement);
    const nodes = readLoneTerm(statement, builder);
    statement.expect(/,/, `a comma, as in ${kind}(n, u, v)`);
    const from = statement.skipBlanks();
    const own: Graph = { nodes, ...readColumns(statement, builder, [2, 2]) };
    if (own.cols.some((col) => own.list.fields[col].word))
      statement.fail("found a word, expected the two numbers of an edge", from, statement.at);
    closeCall(statement);
    builder.markSizes("length", nodes);
    addLimits(text, kind, own, builder);
    const isConnected = kind !== "graph";
    // Last, so that a message names a number that is out of range before it names the whole rule.
    builder.later(() =>
      builder.addRule({
        text,
        names: [],
        needsContents: true,
        holds: (_, fill) => holdsIn(own, fill, isConnected),
      }),
    );
    builder.block.menders.push({
      turn: TURNS.makeEdges,
      bringAbout(fill, { style, random }) {
        const table = contentOf(own.list, fill);
        const order = { nodes: evaluate(nodes, fill.values), count: table.rows, isConnected };
        const ends = makeEdges(order, style.look, random);
        if (ends) setEdges(own, table, ends, fill.values);
      },
      cutDown: (shrinker) => dropNodes(own, shrinker),
    });
  },
};
