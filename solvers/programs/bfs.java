// Breadth-first search with an object for each node, and no visited set: it walks every path.
import java.io.*;
import java.util.*;

public class Main {
    static final int RIGHT = 0, DOWN = 1, DIAGONAL = 2;
    static int n;
    static boolean[][] free;

    static class Pipe {
        final int r, c, direction;

        Pipe(int r, int c, int direction) {
            this.r = r;
            this.c = c;
            this.direction = direction;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        free = new boolean[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            StringTokenizer cells = new StringTokenizer(in.readLine());
            for (int c = 1; c <= n; c++) free[r][c] = cells.nextToken().equals("0");
        }
        long paths = 0;
        Queue<Pipe> waiting = new LinkedList<>();
        waiting.add(new Pipe(1, 2, RIGHT));
        while (!waiting.isEmpty()) {
            Pipe pipe = waiting.poll();
            int r = pipe.r, c = pipe.c;
            if (r == n && c == n) paths++;
            if (pipe.direction != DOWN && free[r][c + 1]) waiting.add(new Pipe(r, c + 1, RIGHT));
            if (pipe.direction != RIGHT && free[r + 1][c]) waiting.add(new Pipe(r + 1, c, DOWN));
            if (free[r][c + 1] && free[r + 1][c] && free[r + 1][c + 1]) waiting.add(new Pipe(r + 1, c + 1, DIAGONAL));
        }
        System.out.println(paths);
    }
}
