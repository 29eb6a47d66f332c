// Class: N^2
// It fills the table column by column.
fun main() {
    val n = readLine()!!.trim().toInt()
    val open = List(n) { readLine()!!.trim().split(" ").map { it == "0" } }
    val ways = Array(n) { Array(n) { LongArray(3) } }
    ways[0][1][0] = 1
    for (c in 2 until n) {
        for (r in (0 until n).filter { open[it][c] }) {
            ways[r][c][0] = ways[r][c - 1][0] + ways[r][c - 1][2]
            if (r == 0) continue
            ways[r][c][1] = ways[r - 1][c][1] + ways[r - 1][c][2]
            if (open[r - 1][c] && open[r][c - 1]) ways[r][c][2] = ways[r - 1][c - 1].sum()
        }
    }
    println(ways[n - 1][n - 1].sum())
}
