// Class: N M + Q
// Input: N M Q; N lines: A[M]; Q lines: X1 Y1 X2 Y2; N, M <= 1000; Q <= 100000; A <= 1000; X1 <= X2 <= N; Y1 <= Y2 <= M
import java.io.*;
import java.util.*;
class Main {
    public static void main(String[] z) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken()),
            q = Integer.parseInt(st.nextToken());
        long[][] s = new long[n + 1][m + 1];
        for (int i = 1; i <= n; i++) {
            st = new StringTokenizer(br.readLine());
            // The cause begins.
            for (int j = 1; j <= m; j++)
                s[i][j] = Integer.parseInt(st.nextToken()) + s[i - 1][j] + s[i][j - 1] - s[i - 1][j - 1];
            // The cause ends.
        }
        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken()), b = Integer.parseInt(st.nextToken()),
                c = Integer.parseInt(st.nextToken()), d = Integer.parseInt(st.nextToken());
            sb.append(s[c][d] - s[a - 1][d] - s[c][b - 1] + s[a - 1][b - 1]).append('\n');
        }
        System.out.print(sb);
    }
}
