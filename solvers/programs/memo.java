// Memoized recursion: the paths from a state to the goal, each state worked out once.
import java.io.*;
import java.util.*;

public class Main {
    static final int RIGHT = 0, DOWN = 1, DIAGONAL = 2;
    static int n;
    static boolean[][] free;
    static long[][][] memo;

    static long paths(int r, int c, int direction) {
        if (r == n && c == n) return 1;
        if (memo[direction][r][c] != -1) return memo[direction][r][c];
        long total = 0;
        if (direction != DOWN && free[r][c + 1]) total += paths(r, c + 1, RIGHT);
        if (direction != RIGHT && free[r + 1][c]) total += paths(r + 1, c, DOWN);
        if (free[r][c + 1] && free[r + 1][c] && free[r + 1][c + 1]) total += paths(r + 1, c + 1, DIAGONAL);
        return memo[direction][r][c] = total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        free = new boolean[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            StringTokenizer cells = new StringTokenizer(in.readLine());
            for (int c = 1; c <= n; c++) free[r][c] = cells.nextToken().equals("0");
        }
        memo = new long[3][n + 1][n + 1];
        for (long[][] table : memo) for (long[] row : table) Arrays.fill(row, -1);
        System.out.println(paths(1, 2, RIGHT));
    }
}
