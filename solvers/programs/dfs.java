// Depth-first search: it walks every path.
import java.io.*;
import java.util.*;

public class Main {
    static final int RIGHT = 0, DOWN = 1, DIAGONAL = 2;
    static int n;
    static boolean[][] free;
    static long paths;

    static void walk(int r, int c, int direction) {
        if (r == n && c == n) {
            paths++;
            return;
        }
        if (direction != DOWN && free[r][c + 1]) walk(r, c + 1, RIGHT);
        if (direction != RIGHT && free[r + 1][c]) walk(r + 1, c, DOWN);
        if (free[r][c + 1] && free[r + 1][c] && free[r + 1][c + 1]) walk(r + 1, c + 1, DIAGONAL);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        free = new boolean[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            StringTokenizer cells = new StringTokenizer(in.readLine());
            for (int c = 1; c <= n; c++) free[r][c] = cells.nextToken().equals("0");
        }
        walk(1, 2, RIGHT);
        System.out.println(paths);
    }
}
