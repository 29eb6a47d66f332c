// Class: N + Q
// Input: N Q; A[N]; Q lines: X; N, Q <= 100000; A <= 10^6; X <= 10^6
import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int q = sc.nextInt();
        Map<Integer, Integer> count = new HashMap<>();
        for (int i = 0; i < n; i++) {
            int x = sc.nextInt();
            count.put(x, count.getOrDefault(x, 0) + 1);
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < q; i++) {
            out.append(count.getOrDefault(sc.nextInt(), 0)).append("\n");
        }
        System.out.print(out);
    }
}
