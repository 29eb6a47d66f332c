import java.util.*;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt(), x = 1;
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int i = 0; i < n; i++) heap.add(x = x * 1664525 + 1013904223);
        long sum = 0;
        while (!heap.isEmpty()) sum = sum * 31 + heap.poll();
        System.out.println(sum);
    }
}
