// What seeded generators are made of.
export * from "../families";
export * from "../layouts";
export * from "../random";
export { drawBraid, drawRooms, drawTree } from "../walls";
