// Class: N K^2
// Input: N K; A[N]; N <= 100; K <= 2000; 0 <= A <= K
import java.util.Scanner;

// Count the ways to share K candies among N children, child i getting at most A[i].
class Main {
    static final int MOD = 1_000_000_007;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        long[][] ways = new long[n + 1][k + 1];
        ways[0][0] = 1;
        for (int i = 1; i <= n; i++) {
            int limit = sc.nextInt();
            for (int total = 0; total <= k; total++) {
                // The cause begins.
                for (int give = 0; give <= Math.min(limit, total); give++) {
                    ways[i][total] = (ways[i][total] + ways[i - 1][total - give]) % MOD;
                }
                // The cause ends.
            }
        }
        System.out.println(ways[n][k]);
    }
}
