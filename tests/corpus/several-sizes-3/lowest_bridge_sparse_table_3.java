// Class: N log N + Q
// Input: N Q; H[N]; Q lines: L R; N, Q <= 200000; H <= 10^9; 1 <= L <= R <= N
// Print the height of the lowest bridge that a boat passes between bridges L and R.
import java.io.*;
import java.util.*;

class Main {
    static class FastReader {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st;

        int nextInt() throws IOException {
            while (st == null || !st.hasMoreTokens()) st = new StringTokenizer(br.readLine());
            return Integer.parseInt(st.nextToken());
        }
    }

    static int log2(int x) {
        return 31 - Integer.numberOfLeadingZeros(x);
    }

    public static void main(String[] args) throws IOException {
        FastReader fr = new FastReader();
        int n = fr.nextInt();
        int q = fr.nextInt();
        int[][] low = new int[log2(n) + 1][n];
        for (int i = 0; i < n; i++) low[0][i] = fr.nextInt();
        for (int j = 1; j < low.length; j++) {
            // The cause begins.
            for (int i = 0; i + (1 << j) <= n; i++) {
                low[j][i] = Math.min(low[j - 1][i], low[j - 1][i + (1 << (j - 1))]);
            }
            // The cause ends.
        }
        StringBuilder answer = new StringBuilder();
        for (int i = 0; i < q; i++) {
            int l = fr.nextInt() - 1;
            int r = fr.nextInt();
            int j = log2(r - l);
            answer.append(Math.min(low[j][l], low[j][r - (1 << j)])).append('\n');
        }
        System.out.print(answer);
    }
}
