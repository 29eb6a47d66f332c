// Class: N^3
// Input: matrix 1000
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] a = new int[n][n];
        for (int[] row : a) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        StringBuilder out = new StringBuilder();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int sum = 0;
                // The cause begins.
                for (int k = 0; k < n; k++) sum += a[r][k] * a[k][c];
                // The cause ends.
                out.append(sum).append(c + 1 < n ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }
}
