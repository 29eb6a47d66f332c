// Class: N K + M K
// Input: N M K; M lines: U V; 2 <= N <= 5000; M <= 10000; K <= 5000; U V: graph
// Count the tours of exactly K one-way flights that start at any airport, modulo 1000000007.
import java.util.*;

class Main {
    static final long MOD = 1_000_000_007L;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = Integer.parseInt(in.next());
        int m = Integer.parseInt(in.next());
        int k = Integer.parseInt(in.next());
        int[] from = new int[m], to = new int[m];
        for (int i = 0; i < m; i++) {
            from[i] = Integer.parseInt(in.next()) - 1;
            to[i] = Integer.parseInt(in.next()) - 1;
        }
        long[] ways = new long[n];
        Arrays.fill(ways, 1);
        for (int step = 0; step < k; step++) {
            // The cause begins.
            long[] next = new long[n];
            for (int e = 0; e < m; e++) {
                next[to[e]] += ways[from[e]];
            }
            for (int v = 0; v < n; v++) {
                ways[v] = next[v] % MOD;
            }
            // The cause ends.
        }
        long total = 0;
        for (long w : ways) total = (total + w) % MOD;
        System.out.println(total);
    }
}
