// Class: N^2
// A memo in a HashMap with strings as keys, read with Scanner.
import java.util.*;

public class Main {
    static int n;
    static int[][] wall;
    static Map<String, Long> memo = new HashMap<>();

    static boolean free(int r, int c) {
        return r < n && c < n && wall[r][c] == 0;
    }

    static long go(int r, int c, int d) {
        if (r == n - 1 && c == n - 1) return 1;
        String key = r + "," + c + "," + d;
        if (memo.containsKey(key)) return memo.get(key);
        long sum = 0;
        if (d != 1 && free(r, c + 1)) sum += go(r, c + 1, 0);
        if (d != 0 && free(r + 1, c)) sum += go(r + 1, c, 1);
        if (free(r, c + 1) && free(r + 1, c) && free(r + 1, c + 1)) sum += go(r + 1, c + 1, 2);
        memo.put(key, sum);
        return sum;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        wall = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) wall[r][c] = in.nextInt();
        System.out.println(go(0, 1, 0));
    }
}
