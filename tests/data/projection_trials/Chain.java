import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long[] side = new long[n];
        for (int i = 0; i < n; i++) side[i] = 1 + in.nextInt() % 500;
        long[][] cost = new long[n][n];
        for (int span = 2; span < n; span++)
            for (int i = 0, j = span; j < n; i++, j++) {
                long best = Long.MAX_VALUE;
                for (int k = i + 1; k < j; k++)
                    best = Math.min(best, cost[i][k] + cost[k][j] + side[i] * side[k] * side[j]);
                cost[i][j] = best;
            }
        System.out.println(cost[0][n - 1]);
    }
}
