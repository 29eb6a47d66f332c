// Class: N M Q
// Input: N M Q; N lines: G[M]; Q lines: A B C D; N, M <= 500; Q <= 50000; G <= 1000; 1 <= A <= C <= N; 1 <= B <= D <= M
import java.io.*;

class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), q = nextInt();
        int[][] grid = new int[n + 1][m + 1];
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) grid[i][j] = nextInt();
        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            int r1 = nextInt(), c1 = nextInt(), r2 = nextInt(), c2 = nextInt();
            long sum = 0;
            for (int i = r1; i <= r2; i++) {
                // The cause begins.
                for (int j = c1; j <= c2; j++) {
                    sum += grid[i][j];
                }
                // The cause ends.
            }
            sb.append(sum).append("\n");
        }
        System.out.print(sb);
    }
}
