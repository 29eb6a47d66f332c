// MODE picks the submission: 0 a DP, 1 a 32-bit DP, 2 a DFS, 3 a DP that overlooks a wall on the goal.
const MODE = 0;

const [size, ...lines] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const n = Number(size);
const free = [...lines, "1 ".repeat(n)].map((line) => (line + " 1").split(" ").map((cell) => cell === "0"));
if (MODE === 3) free[n - 1][n - 1] = true;

function search(r, c, direction) {
  if (r === n - 1 && c === n - 1) return 1;
  let paths = 0;
  if (direction !== 1 && free[r][c + 1]) paths += search(r, c + 1, 0);
  if (direction !== 0 && free[r + 1][c]) paths += search(r + 1, c, 1);
  if (free[r][c + 1] && free[r + 1][c] && free[r + 1][c + 1]) paths += search(r + 1, c + 1, 2);
  return paths;
}

function table() {
  const total = ([h, v, d]) => h + v + d;
  let above = Array(n).fill([0, 0, 0]);
  for (let r = 0; r < n; r++) {
    const row = Array(n).fill([0, 0, 0]);
    row[1] = [r === 0 ? 1 : 0, 0, 0];
    for (let c = 2; c < n; c++) {
      const swept = r > 0 && free[r - 1][c] && free[r][c - 1];
      if (free[r][c]) row[c] = [row[c - 1][0] + row[c - 1][2], above[c][1] + above[c][2], swept ? total(above[c - 1]) : 0];
    }
    above = row;
  }
  return total(above[n - 1]);
}

const paths = MODE === 2 ? search(0, 1, 0) : table();
console.log(String(MODE === 1 ? paths | 0 : paths));
