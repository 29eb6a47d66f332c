const fs = require("fs");
fs.openSync("seen", "wx");
const n = Number(fs.readFileSync("/dev/stdin", "utf8"));
console.log(Array.from({ length: n }, (_, i) => i + 1).join("\n"));
