import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next();
        int[] a = new int[n + 1];
        for (int i = 1; i <= n; i++) a[i] = next();
        for (int query = 0; query < m; query++) {
            int l = next(), r = next();
            for (int i = l; i <= r; i++) a[i] = (a[i] + query) % 1009;
        }
        System.out.println(a[(n + 1) / 2]);
    }
}
