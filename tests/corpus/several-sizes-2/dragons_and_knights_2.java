// Class: N log N + M log M
// Input: N M; A[N]; B[M]; N, M <= 200000; A, B <= 10^9
import java.io.*;
import java.util.Arrays;

class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        int[] dragons = new int[n], knights = new int[m];
        for (int i = 0; i < n; i++) dragons[i] = nextInt();
        for (int i = 0; i < m; i++) knights[i] = nextInt();
        // The cause begins.
        Arrays.sort(dragons);
        Arrays.sort(knights);
        // The cause ends.
        int beaten = 0;
        for (int j = 0; j < m && beaten < n; j++) {
            if (knights[j] >= dragons[beaten]) beaten++;
        }
        System.out.println(beaten);
    }
}
