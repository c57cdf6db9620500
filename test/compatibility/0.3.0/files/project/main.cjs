require("./walls.cjs");
