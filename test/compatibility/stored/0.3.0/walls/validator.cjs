const input = require("fs").readFileSync(0, "utf8");
process.exitCode = input.includes(".") ? 42 : 1;
