// Class: N log N + M log N
// Input: N; A[N]; M; B[M]; N, M <= 100000; A, B <= 10^9
import java.util.*;
class Main {
    public static void main(String[] z) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = sc.nextInt();
        // The cause begins.
        Arrays.sort(a);
        // The cause ends.
        int m = sc.nextInt();
        StringBuilder sb = new StringBuilder();
        while (m-- > 0) {
            int x = sc.nextInt();
            // The cause begins.
            sb.append(Arrays.binarySearch(a, x) >= 0 ? 1 : 0).append('\n');
            // The cause ends.
        }
        System.out.print(sb);
    }
}
