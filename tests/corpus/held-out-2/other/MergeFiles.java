// It finds the cheapest order in which to merge neighbouring files, with a table over all intervals.
// Class: N^3
// Input: numbers 2000
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        long[] prefix = new long[n + 1];
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + sc.nextLong();
        long[][] dp = new long[n][n];
        for (int length = 2; length <= n; length++) {
            for (int i = 0; i + length <= n; i++) {
                int j = i + length - 1;
                long best = Long.MAX_VALUE;
                // The cause begins.
                for (int k = i; k < j; k++) best = Math.min(best, dp[i][k] + dp[k + 1][j]);
                // The cause ends.
                dp[i][j] = best + prefix[j + 1] - prefix[i];
            }
        }
        System.out.println(dp[0][n - 1]);
    }
}
