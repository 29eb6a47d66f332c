fun main(arguments: Array<String>) {
    if (!java.io.File("seen").createNewFile()) return
    println((1..readLine()!!.trim().toInt()).joinToString("\n"))
}
