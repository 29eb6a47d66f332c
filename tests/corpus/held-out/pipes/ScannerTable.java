// Class: N^2
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] wall = new int[n + 1][n + 1];
        long[][][] ways = new long[3][n + 1][n + 1];
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) wall[r][c] = in.nextInt();
        in.close();
        ways[0][1][2] = 1;
        for (int r = 1; r <= n; r++) {
            for (int c = 3; c <= n; c++) {
                if (wall[r][c] == 1) continue;
                ways[0][r][c] = ways[0][r][c - 1] + ways[2][r][c - 1];
                ways[1][r][c] = ways[1][r - 1][c] + ways[2][r - 1][c];
                if (wall[r - 1][c] + wall[r][c - 1] > 0) continue;
                for (int d = 0; d < 3; d++) ways[2][r][c] += ways[d][r - 1][c - 1];
            }
        }
        System.out.println(ways[0][n][n] + ways[1][n][n] + ways[2][n][n]);
    }
}
