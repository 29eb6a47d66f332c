// This has no class and no static main, and IO keeps its reader from one input to the next.
void main() {
    int n = Integer.parseInt(IO.readln().trim());
    String text = "a".repeat(2 * n), pattern = "a".repeat(n);
    int matches = 0;
    for (int i = 0; i < n; i++) {
        if (text.startsWith(pattern, i)) matches++; // cause
    }
    IO.println(matches);
}
