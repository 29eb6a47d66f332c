// Class: N log N + M log N
// Input: N M; A[N]; X[M]; N, M <= 200000; A, X <= 10^9
// Print the distance from each of M cars to the nearest of N chargers on a road.
import java.io.*;
import java.util.TreeSet;

class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        TreeSet<Integer> chargers = new TreeSet<>();
        for (int i = 0; i < n; i++) {
            int at = nextInt();
            // The cause begins.
            chargers.add(at);
            // The cause ends.
        }
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        for (int i = 0; i < m; i++) {
            int x = nextInt();
            // The cause begins.
            Integer left = chargers.floor(x);
            Integer right = chargers.ceiling(x);
            // The cause ends.
            int best = Integer.MAX_VALUE;
            if (left != null) best = x - left;
            if (right != null) best = Math.min(best, right - x);
            out.println(best);
        }
        out.flush();
    }
}
