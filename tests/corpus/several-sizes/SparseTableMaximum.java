// Class: N log N + Q
// Input: N Q; A[N]; Q lines: L R; N, Q <= 200000; A <= 10^9; 1 <= L <= R <= N
import java.io.*;

class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int q = nextInt();
        int[] log = new int[n + 1];
        for (int i = 2; i <= n; i++) log[i] = log[i / 2] + 1;
        int[][] table = new int[log[n] + 1][n];
        for (int i = 0; i < n; i++) table[0][i] = nextInt();
        for (int k = 1; k <= log[n]; k++) {
            // The cause begins.
            for (int i = 0; i + (1 << k) <= n; i++) {
                table[k][i] = Math.max(table[k - 1][i], table[k - 1][i + (1 << (k - 1))]);
            }
            // The cause ends.
        }
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        while (q-- > 0) {
            int l = nextInt() - 1;
            int r = nextInt() - 1;
            int k = log[r - l + 1];
            out.println(Math.max(table[k][l], table[k][r - (1 << k) + 1]));
        }
        out.flush();
    }
}
