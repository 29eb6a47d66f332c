// It fills the usual table, but keeps each row of the board in a LinkedList and reads it by index.
// Class: N^3
import java.io.*;
import java.util.*;

public class Main {
    static final List<List<Integer>> board = new ArrayList<>();

    static boolean isFree(int r, int c) {
        // The cause begins.
        return board.get(r).get(c) == 0;
        // The cause ends.
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        for (int r = 0; r < n; r++) {
            List<Integer> row = new LinkedList<>();
            StringTokenizer st = new StringTokenizer(br.readLine());
            while (st.hasMoreTokens()) row.add(Integer.parseInt(st.nextToken()));
            board.add(row);
        }
        long[][] right = new long[n][n], down = new long[n][n], slant = new long[n][n];
        right[0][1] = 1;
        for (int r = 0; r < n; r++) {
            for (int c = 2; c < n; c++) {
                if (!isFree(r, c)) continue;
                right[r][c] = right[r][c - 1] + slant[r][c - 1];
                if (r == 0) continue;
                down[r][c] = down[r - 1][c] + slant[r - 1][c];
                if (isFree(r - 1, c) && isFree(r, c - 1))
                    slant[r][c] = right[r - 1][c - 1] + down[r - 1][c - 1] + slant[r - 1][c - 1];
            }
        }
        long answer = right[n - 1][n - 1] + down[n - 1][n - 1] + slant[n - 1][n - 1];
        System.out.println(Long.toUnsignedString(answer));
    }
}
