// It recurses backwards from the goal, with a memo of boxed counts in which null means unknown.
// Class: N^2
import java.io.*;
import java.util.*;

public class Main {
    static int[][] map;
    static Long[][][] memo;

    static long ways(int r, int c, int d) {
        if (r < 0 || c < 1 || map[r][c] == 1) return 0;
        if (r == 0 && c == 1) return d == 0 ? 1 : 0;
        if (memo[r][c][d] != null) return memo[r][c][d];
        long sum = 0;
        if (d == 0) {
            sum = ways(r, c - 1, 0) + ways(r, c - 1, 2);
        } else if (d == 1) {
            sum = ways(r - 1, c, 1) + ways(r - 1, c, 2);
        } else if (r > 0 && map[r - 1][c] == 0 && map[r][c - 1] == 0) {
            for (int before = 0; before < 3; before++) sum += ways(r - 1, c - 1, before);
        }
        memo[r][c][d] = sum;
        return sum;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        map = new int[n][n];
        memo = new Long[n][n][3];
        for (int r = 0; r < n; r++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int c = 0; c < n; c++) map[r][c] = Integer.parseInt(st.nextToken());
        }
        long answer = 0;
        for (int d = 0; d < 3; d++) answer += ways(n - 1, n - 1, d);
        System.out.println(Long.toUnsignedString(answer));
    }
}
