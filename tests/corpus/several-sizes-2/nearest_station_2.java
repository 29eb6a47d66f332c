// Class: N M
// Input: N M; N lines: X Y; M lines: P Q; N, M <= 20000; X, Y, P, Q <= 10^6
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[] x = new int[n], y = new int[n];
        for (int i = 0; i < n; i++) {
            x[i] = sc.nextInt();
            y[i] = sc.nextInt();
        }
        long total = 0;
        for (int j = 0; j < m; j++) {
            int p = sc.nextInt(), q = sc.nextInt();
            int best = Integer.MAX_VALUE;
            // The cause begins.
            for (int i = 0; i < n; i++) {
                best = Math.min(best, Math.abs(x[i] - p) + Math.abs(y[i] - q));
            }
            // The cause ends.
            total += best;
        }
        System.out.println(total);
    }
}
