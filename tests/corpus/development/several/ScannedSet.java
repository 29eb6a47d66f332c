// Class: N log N + M log N
// Input: N M; A[N]; B[M]; N, M <= 100000; A, B <= 10^9
import java.util.*;
class Main {
    public static void main(String[] z) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        TreeSet<Integer> s = new TreeSet<>();
        // The cause begins.
        for (int i = 0; i < n; i++) s.add(sc.nextInt());
        // The cause ends.
        int c = 0;
        for (int i = 0; i < m; i++)
            // The cause begins.
            if (s.contains(sc.nextInt()))
            // The cause ends.
                c++;
        System.out.println(c);
    }
}
