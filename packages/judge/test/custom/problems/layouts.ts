// What the problems of several topics share.
import { rectangles } from "../enumerate";
import { must } from "../strict-text";
import { lastOf } from "../walks";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export const readChars =
  (symbols, most = 30) =>
  (text) =>
    text.chars(...text.numbers(2, 1, most), symbols);

export const readInts =
  (least, most, side = 30) =>
  (text) =>
    text.ints(...text.numbers(2, 1, side), least, most);

export const FLOOR_PLAN = {
  shape: "n m; n x m chars .#",
  read: readChars(".#"),
  all: rectangles(".#"),
};

export const CORNER_TO_CORNER = {
  shape: "n m; n x m chars .#; at 1,1 is .; at n,m is .",
  read(text) {
    const grid = readChars(".#")(text);
    must(grid[0][0] === "." && lastOf(grid) === ".");
    return grid;
  },
};
