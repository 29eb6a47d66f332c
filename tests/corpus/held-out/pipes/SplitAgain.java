// Class: N^3
// It keeps the rows as text, and splits a row again whenever it wants one cell.
import java.io.*;

public class Main {
    static String[] rows;

    static boolean isOpen(int r, int c) {
        // The cause begins.
        return r >= 1 && rows[r].split(" ")[c - 1].equals("0");
        // The cause ends.
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        rows = new String[n + 1];
        for (int r = 1; r <= n; r++) rows[r] = in.readLine();
        long[][][] ways = new long[n + 1][n + 1][3];
        ways[1][2][0] = 1;
        for (int r = 1; r <= n; r++) {
            for (int c = 3; c <= n; c++) {
                if (!isOpen(r, c)) continue;
                ways[r][c][0] = ways[r][c - 1][0] + ways[r][c - 1][2];
                ways[r][c][1] = ways[r - 1][c][1] + ways[r - 1][c][2];
                long[] behind = ways[r - 1][c - 1];
                if (isOpen(r - 1, c) && isOpen(r, c - 1)) ways[r][c][2] = behind[0] + behind[1] + behind[2];
            }
        }
        System.out.println(ways[n][n][0] + ways[n][n][1] + ways[n][n][2]);
    }
}
