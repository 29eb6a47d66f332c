// Class: N^2 log N
import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static boolean[][] open;
    static final TreeMap<Integer, Long> memo = new TreeMap<>();

    static long go(int r, int c, int d) {
        if (r == n - 1 && c == n - 1) return 1;
        int state = (r * n + c) * 3 + d;
        // The cause begins.
        Long known = memo.get(state);
        // The cause ends.
        if (known != null) return known;
        long paths = 0;
        if (d != 1 && open[r][c + 1]) paths += go(r, c + 1, 0);
        if (d != 0 && open[r + 1][c]) paths += go(r + 1, c, 1);
        if (open[r][c + 1] && open[r + 1][c] && open[r + 1][c + 1]) paths += go(r + 1, c + 1, 2);
        // The cause begins.
        memo.put(state, paths);
        // The cause ends.
        return paths;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        open = new boolean[n + 1][n + 1];
        for (int r = 0; r < n; r++) {
            String[] cells = in.readLine().split(" ");
            for (int c = 0; c < n; c++) open[r][c] = cells[c].equals("0");
        }
        System.out.println(go(0, 1, 0));
    }
}
