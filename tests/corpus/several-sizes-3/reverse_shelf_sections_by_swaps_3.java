// Class: N M
// Input: N M; A[N]; M lines: L R; N, M <= 100000; A <= 10^6; 1 <= L <= R <= N
// Books L to R of a shelf are reversed, M times over. Print the final order.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[] shelf = new int[n];
        for (int i = 0; i < n; i++) {
            shelf[i] = sc.nextInt();
        }
        for (int t = 0; t < m; t++) {
            int l = sc.nextInt() - 1;
            int r = sc.nextInt() - 1;
            // The cause begins.
            while (l < r) {
                int tmp = shelf[l];
                shelf[l] = shelf[r];
                shelf[r] = tmp;
                l++;
                r--;
            }
            // The cause ends.
        }
        StringBuilder sb = new StringBuilder();
        for (int book : shelf) {
            sb.append(book).append(" ");
        }
        System.out.println(sb.toString().trim());
    }
}
