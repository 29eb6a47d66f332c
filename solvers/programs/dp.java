// The table: ways[r][c][d] counts the paths that end on that cell, pointing right, down or diagonally.
import java.io.*;
import java.util.*;

public class Main {
    static final int RIGHT = 0, DOWN = 1, DIAGONAL = 2;
    static int n;
    static boolean[][] free;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        free = new boolean[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            StringTokenizer cells = new StringTokenizer(in.readLine());
            for (int c = 1; c <= n; c++) free[r][c] = cells.nextToken().equals("0");
        }
        long[][][] ways = new long[n + 1][n + 1][3];
        ways[1][2][RIGHT] = 1;
        for (int r = 1; r <= n; r++) {
            for (int c = 3; c <= n; c++) {
                if (!free[r][c]) continue;
                long[] left = ways[r][c - 1], above = ways[r - 1][c], behind = ways[r - 1][c - 1];
                ways[r][c][RIGHT] = left[RIGHT] + left[DIAGONAL];
                ways[r][c][DOWN] = above[DOWN] + above[DIAGONAL];
                if (free[r - 1][c] && free[r][c - 1]) ways[r][c][DIAGONAL] = behind[RIGHT] + behind[DOWN] + behind[DIAGONAL];
            }
        }
        System.out.println(ways[n][n][RIGHT] + ways[n][n][DOWN] + ways[n][n][DIAGONAL]);
    }
}
