// Class: N^3 + M
// Input: N M; M lines: U V W; N <= 400; M <= 100000; U, V <= N; W <= 1000
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] d = new int[n][n];
        for (int[] row : d) Arrays.fill(row, 1 << 29);
        while (m-- > 0) {
            int u = in.nextInt() - 1, v = in.nextInt() - 1;
            d[u][v] = Math.min(d[u][v], in.nextInt());
        }
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                // The cause begins.
                for (int j = 0; j < n; j++) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
        // The cause ends.
        System.out.println(d[0][n - 1]);
    }
}
