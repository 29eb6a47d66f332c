// Class: N M log M
// Input: N M; N lines: A[M]; N, M <= 1000; A <= 10^9
import java.io.*;
import java.util.*;
class Main {
    public static void main(String[] z) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        long s = 0;
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            int[] a = new int[m];
            for (int j = 0; j < m; j++) a[j] = Integer.parseInt(st.nextToken());
            // The cause begins.
            Arrays.sort(a);
            // The cause ends.
            s += a[m / 2];
        }
        System.out.println(s);
    }
}
