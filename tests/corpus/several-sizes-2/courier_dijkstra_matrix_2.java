// Class: N^2 + M
// Input: N M; M lines: U V W; 2 <= N <= 2000; M <= 200000; U, V <= N; W <= 1000
import java.io.*;
import java.util.Arrays;

class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        final int INF = 1000000000;
        int n = nextInt(), m = nextInt();
        int[][] g = new int[n][n];
        for (int[] row : g) Arrays.fill(row, INF);
        for (int i = 0; i < m; i++) {
            int u = nextInt() - 1, v = nextInt() - 1, w = nextInt();
            g[u][v] = Math.min(g[u][v], w);
            g[v][u] = g[u][v];
        }
        int[] dist = new int[n];
        Arrays.fill(dist, INF);
        dist[0] = 0;
        boolean[] done = new boolean[n];
        for (int step = 0; step < n; step++) {
            int u = -1;
            // The cause begins.
            for (int v = 0; v < n; v++)
                if (!done[v] && (u < 0 || dist[v] < dist[u])) u = v;
            done[u] = true;
            for (int v = 0; v < n; v++)
                dist[v] = Math.min(dist[v], dist[u] + g[u][v]);
            // The cause ends.
        }
        System.out.println(dist[n - 1] == INF ? -1 : dist[n - 1]);
    }
}
