// What seeded generators are made of.
export { pickFamily } from "../families";
export { isStaircaseWall, layOut, orient, ORIENTATIONS } from "../layouts";
export { createRandom, MAX_SEED, type Random, shuffle } from "../random";
export { drawBraid, drawRooms, drawTree } from "../walls";
