// Class: N M K
// Input: N M K; N lines: A[M]; M lines: B[K]; N, M, K <= 300; A, B <= 100
import java.io.*;

public class Main {
    static StreamTokenizer in;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        in = new StreamTokenizer(new BufferedInputStream(System.in));
        int n = next(), m = next(), k = next();
        int[][] a = new int[n][m], b = new int[m][k];
        for (int[] row : a) for (int j = 0; j < m; j++) row[j] = next();
        for (int[] row : b) for (int j = 0; j < k; j++) row[j] = next();
        long largest = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < k; j++) {
                long sum = 0;
                // The cause begins.
                for (int t = 0; t < m; t++) sum += a[i][t] * b[t][j];
                // The cause ends.
                largest = Math.max(largest, sum);
            }
        System.out.println(largest);
    }
}
