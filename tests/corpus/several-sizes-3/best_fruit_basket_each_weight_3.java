// Class: N K + Q
// Input: N K Q; N lines: W V; Q lines: C; N <= 500; 200 <= K <= 100000; Q <= 200000; W <= 50; V <= 1000; C <= K
// N fruits have a weight and a taste. For each basket that bears C, at most K, print the best total taste.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int K = Integer.parseInt(st.nextToken());
        int Q = Integer.parseInt(st.nextToken());
        int[] dp = new int[K + 1];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            int w = Integer.parseInt(st.nextToken());
            int v = Integer.parseInt(st.nextToken());
            // The cause begins.
            for (int j = K; j >= w; j--) {
                dp[j] = Math.max(dp[j], dp[j - w] + v);
            }
            // The cause ends.
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < Q; i++) {
            sb.append(dp[Integer.parseInt(br.readLine().trim())]).append("\n");
        }
        System.out.print(sb);
    }
}
