function count(n) {
  return n === 0 ? 0 : 1 + count(n + 1);
}
console.log(count(Number(require("fs").readFileSync(0, "utf8"))));
