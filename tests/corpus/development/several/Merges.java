// Class: N + M log N
// Input: N M; A[N]; 2 <= N <= 100000; M <= 200000; A <= 10^6
import java.util.*;
class Main {
    public static void main(String[] z) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        PriorityQueue<Long> q = new PriorityQueue<>();
        for (int i = 0; i < n; i++) q.add(sc.nextLong());
        while (m-- > 0) {
            // The cause begins.
            long s = q.poll() + q.poll();
            q.add(s % 1000000007);
            q.add(s % 998244353);
            // The cause ends.
        }
        System.out.println(q.peek());
    }
}
