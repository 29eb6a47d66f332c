// Class: log N
// Input: n 1000000000000000000
// It gives the Nth Fibonacci number modulo a prime, by doubling the index.
import java.util.Scanner;

public class Main {
    static final long MOD = 1_000_000_007L;

    // The cause begins.
    static long[] pair(long n) {
        if (n == 0) return new long[] {0, 1};
        long[] half = pair(n / 2);
        long even = half[0] * ((2 * half[1] - half[0] + MOD) % MOD) % MOD;
        long odd = (half[0] * half[0] + half[1] * half[1]) % MOD;
        return n % 2 == 0 ? new long[] {even, odd} : new long[] {odd, (even + odd) % MOD};
    }
    // The cause ends.

    public static void main(String[] args) {
        System.out.println(pair(new Scanner(System.in).nextLong())[0]);
    }
}
