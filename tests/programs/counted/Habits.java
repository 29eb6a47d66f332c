// Right, and N^3 only through the native copying on the marked line. It has habits that must not upset a JVM that
// runs it many times: a static sum, a thread, the raw descriptors, closing them, and System.exit.
import java.io.*;
import java.util.*;

public class Main {
    static long answer;

    static void solve() throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new FileReader(FileDescriptor.in)));
        in.nextToken();
        int n = (int) in.nval;
        boolean[][] wall = new boolean[n + 1][n + 1];
        long[][][] ways = new long[n + 1][n + 1][3];
        List<Integer> recent = new ArrayList<>(Collections.nCopies(8 * n, 0));
        ways[1][2][0] = 1;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                in.nextToken();
                wall[r][c] = in.nval != 0;
                recent.add(recent.remove(0)); // cause
                if (c < 3 || wall[r][c]) continue;
                ways[r][c][0] = ways[r][c - 1][0] + ways[r][c - 1][2];
                ways[r][c][1] = ways[r - 1][c][1] + ways[r - 1][c][2];
                if (wall[r - 1][c] || wall[r][c - 1]) continue;
                for (long count : ways[r - 1][c - 1]) ways[r][c][2] += count;
            }
        }
        for (long count : ways[n][n]) answer += count;
        try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) {
            out.println("" + answer);
        }
        System.exit(0);
    }

    public static void main(String[] args) {
        new Thread(null, () -> {
            try {
                solve();
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }, "deep", 1 << 26).start();
    }
}
