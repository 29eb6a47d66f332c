// Class: N M
// Input: N M; C[N]; N <= 1000; 100 <= M <= 100000; C <= 20
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[] ways = new int[m + 1];
        ways[0] = 1;
        for (int i = 0; i < n; i++) {
            int c = sc.nextInt();
            // The cause begins.
            for (int j = c; j <= m; j++) {
                ways[j] = (ways[j] + ways[j - c]) % 1000000007;
            }
            // The cause ends.
        }
        System.out.println(ways[m]);
    }
}
