// Class: N^2
// Input: numbers 100000
fun main() {
    val n = readLine()!!.trim().toInt()
    val values = readLine()!!.trim().split(" ").map { it.toInt() }.toIntArray()
    var swaps = 0L
    for (end in n - 1 downTo 1) {
        // The cause begins.
        for (i in 0 until end) {
            if (values[i] > values[i + 1]) {
                values[i] = values[i + 1].also { values[i + 1] = values[i] }
                swaps++
            }
        }
        // The cause ends.
    }
    println(swaps)
}
