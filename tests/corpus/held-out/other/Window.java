// Class: N
// Input: small-numbers 1000000
// It prints the least of each 50 numbers in a row. The inner loop takes constant time on average.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        StringTokenizer words = new StringTokenizer(in.readLine());
        ArrayDeque<int[]> rising = new ArrayDeque<>();
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < n; i++) {
            int value = Integer.parseInt(words.nextToken());
            while (!rising.isEmpty() && rising.peekLast()[0] >= value) rising.pollLast();
            rising.addLast(new int[] {value, i});
            if (rising.peekFirst()[1] <= i - 50) rising.pollFirst();
            out.append(rising.peekFirst()[0]).append(' ');
        }
        System.out.println(out);
    }
}
