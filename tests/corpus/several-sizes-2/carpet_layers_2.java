// Class: N M K
// Input: N M K; K lines: A B C D; N, M <= 500; K <= 5000; 1 <= A <= C <= N; 1 <= B <= D <= M
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), k = sc.nextInt();
        int[][] floor = new int[n + 1][m + 1];
        for (int t = 0; t < k; t++) {
            int a = sc.nextInt(), b = sc.nextInt(), c = sc.nextInt(), d = sc.nextInt();
            for (int i = a; i <= c; i++) {
                // The cause begins.
                for (int j = b; j <= d; j++) {
                    floor[i][j]++;
                }
                // The cause ends.
            }
        }
        int best = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) best = Math.max(best, floor[i][j]);
        System.out.println(best);
    }
}
