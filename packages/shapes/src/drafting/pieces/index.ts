import type { Proposer } from "../piece";
import { proposeGrids } from "./grid";
import { proposeLines } from "./line";
import { proposeLists } from "./list";

/** Of two layouts that cost the same, the one from the earlier of these wins. */
export const PROPOSERS: readonly Proposer[] = [proposeGrids, proposeLists, proposeLines];
