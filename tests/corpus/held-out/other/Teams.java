// Class: exponential
// Input: numbers 30
// It tries every way to split the numbers in two.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long[] values = new long[n];
        for (int i = 0; i < n; i++) values[i] = in.nextLong();
        long best = Long.MAX_VALUE;
        for (int chosen = 0; chosen < 1 << n; chosen++) {
            long difference = 0;
            // The cause begins.
            for (int i = 0; i < n; i++) difference += (chosen >> i & 1) == 1 ? values[i] : -values[i];
            // The cause ends.
            best = Math.min(best, Math.abs(difference));
        }
        System.out.println(best);
    }
}
