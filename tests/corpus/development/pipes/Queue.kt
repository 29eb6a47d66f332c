// Class: exponential
// A breadth-first search with no visited set.
import java.util.ArrayDeque

class Pipe(val r: Int, val c: Int, val d: Int)

fun main() {
    val n = readLine()!!.trim().toInt()
    val wall = Array(n) { readLine()!!.trim().split(" ").map { it == "1" }.toBooleanArray() }
    val queue = ArrayDeque<Pipe>()
    queue.add(Pipe(0, 1, 0))
    var paths = 0
    // The cause begins.
    while (queue.isNotEmpty()) {
        val pipe = queue.poll()
        if (pipe.r == n - 1 && pipe.c == n - 1) paths++
        val right = pipe.c + 1 < n && !wall[pipe.r][pipe.c + 1]
        val down = pipe.r + 1 < n && !wall[pipe.r + 1][pipe.c]
        if (right && pipe.d != 1) queue.add(Pipe(pipe.r, pipe.c + 1, 0))
        if (down && pipe.d != 0) queue.add(Pipe(pipe.r + 1, pipe.c, 1))
        if (right && down && !wall[pipe.r + 1][pipe.c + 1]) queue.add(Pipe(pipe.r + 1, pipe.c + 1, 2))
    }
    // The cause ends.
    println(paths)
}
