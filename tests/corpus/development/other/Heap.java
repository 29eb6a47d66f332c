// Class: N log N
// Input: numbers 200000
// It merges the two smallest numbers until one is left.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int n = (int) in.nval;
        PriorityQueue<Long> heap = new PriorityQueue<>();
        for (int i = 0; i < n; i++) {
            in.nextToken();
            heap.add((long) in.nval);
        }
        long cost = 0;
        while (heap.size() > 1) {
            // The cause begins.
            long sum = heap.poll() + heap.poll();
            // The cause ends.
            cost += sum;
            heap.add(sum);
        }
        System.out.println(cost);
    }
}
