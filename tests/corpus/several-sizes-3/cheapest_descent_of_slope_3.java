// Class: N M
// Input: N M; N lines: A[M]; N, M <= 1000; 0 <= A <= 999
// A skier goes from the top row to the bottom, moving at most one column a row. Print the least total effort.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(tokens.nextToken());
        int cols = Integer.parseInt(tokens.nextToken());
        int[][] dp = new int[rows + 1][cols];
        for (int r = 1; r <= rows; r++) {
            tokens = new StringTokenizer(reader.readLine());
            for (int c = 0; c < cols; c++) {
                int best = dp[r - 1][c];
                if (c > 0) best = Math.min(best, dp[r - 1][c - 1]);
                if (c + 1 < cols) best = Math.min(best, dp[r - 1][c + 1]);
                dp[r][c] = best + Integer.parseInt(tokens.nextToken());
            }
        }
        System.out.println(Arrays.stream(dp[rows]).min().getAsInt());
    }
}
