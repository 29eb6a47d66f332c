// Class: N^3
// Right, and N^3: each cell scans its row and its column.
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int n = (int) in.nval;
        boolean[][] wall = new boolean[n + 1][n + 1];
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                in.nextToken();
                wall[r][c] = in.nval != 0;
            }
        long[][] across = new long[n + 1][n + 1], down = new long[n + 1][n + 1], slant = new long[n + 1][n + 1];
        for (int c = 2; c <= n && !wall[1][c]; c++) across[1][c] = 1;
        for (int r = 2; r <= n; r++)
            for (int c = 2; c <= n; c++) {
                if (wall[r][c]) continue;
                // The cause begins.
                for (int k = c - 1; k >= 1 && !wall[r][k]; k--) across[r][c] += slant[r][k];
                for (int k = r - 1; k >= 1 && !wall[k][c]; k--) down[r][c] += slant[k][c];
                // The cause ends.
                if (!wall[r - 1][c] && !wall[r][c - 1])
                    slant[r][c] = across[r - 1][c - 1] + down[r - 1][c - 1] + slant[r - 1][c - 1];
            }
        System.out.println(across[n][n] + down[n][n] + slant[n][n]);
    }
}
