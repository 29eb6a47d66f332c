// MODE picks the submission: 0 a DP, 1 a 32-bit DP, 2 a DFS, 3 a DP that overlooks a wall on the goal.
package boj.gold;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Pipe17070 {
    static final int MODE = 0;
    static int n;
    static boolean[][] free;

    static long search(int r, int c, int direction) {
        if (r == n && c == n) return 1;
        long paths = 0;
        if (direction != 1 && free[r][c + 1]) paths += search(r, c + 1, 0);
        if (direction != 0 && free[r + 1][c]) paths += search(r + 1, c, 1);
        if (free[r][c + 1] && free[r + 1][c] && free[r + 1][c + 1]) paths += search(r + 1, c + 1, 2);
        return paths;
    }

    static long table() {
        long[][][] ways = new long[3][n + 1][n + 1];
        ways[0][1][2] = 1;
        for (int r = 1; r <= n; r++) {
            for (int c = 3; c <= n; c++) {
                if (!free[r][c]) continue;
                ways[0][r][c] = ways[0][r][c - 1] + ways[2][r][c - 1];
                ways[1][r][c] = ways[1][r - 1][c] + ways[2][r - 1][c];
                if (free[r - 1][c] && free[r][c - 1]) {
                    for (long[][] facing : ways) ways[2][r][c] += facing[r - 1][c - 1];
                }
            }
        }
        return ways[0][n][n] + ways[1][n][n] + ways[2][n][n];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        free = new boolean[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            String line = in.readLine();
            for (int c = 1; c <= n; c++) free[r][c] = line.charAt(2 * c - 2) == '0';
        }
        free[n][n] |= MODE == 3;
        long paths = MODE == 2 ? search(1, 2, 0) : table();
        System.out.println(MODE == 1 ? (int) paths : paths);
    }
}
