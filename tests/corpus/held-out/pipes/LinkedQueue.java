// Class: exponential
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        boolean[][] open = new boolean[n + 1][n + 1];
        for (int r = 0; r < n; r++) {
            StringTokenizer cells = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) open[r][c] = cells.nextToken().equals("0");
        }
        if (!open[n - 1][n - 1]) {
            System.out.println(0);
            System.exit(0);
        }
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {0, 1, 0});
        int paths = 0;
        // The cause begins.
        while (!queue.isEmpty()) {
            int[] pipe = queue.poll();
            int r = pipe[0], c = pipe[1];
            if (r == n - 1 && c == n - 1) paths++;
            if (pipe[2] != 1 && open[r][c + 1]) queue.offer(new int[] {r, c + 1, 0});
            if (pipe[2] != 0 && open[r + 1][c]) queue.offer(new int[] {r + 1, c, 1});
            if (open[r][c + 1] && open[r + 1][c] && open[r + 1][c + 1]) queue.offer(new int[] {r + 1, c + 1, 2});
        }
        // The cause ends.
        System.out.println(paths);
    }
}
