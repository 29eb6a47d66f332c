// It reads neighbouring numbers as the ends of ranges and adds up each range with a segment tree.
// Class: N log N
// Input: small-numbers 200000
import java.io.*;
import java.util.*;

public class Main {
    static int[] a;
    static long[] tree;

    static long build(int node, int start, int end) {
        if (start == end) return tree[node] = a[start];
        int mid = (start + end) / 2;
        return tree[node] = build(2 * node, start, mid) + build(2 * node + 1, mid + 1, end);
    }

    // The cause begins.
    static long sum(int node, int start, int end, int left, int right) {
        if (right < start || end < left) return 0;
        if (left <= start && end <= right) return tree[node];
        int mid = (start + end) / 2;
        return sum(2 * node, start, mid, left, right) + sum(2 * node + 1, mid + 1, end, left, right);
    }
    // The cause ends.

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        a = new int[n + 1];
        tree = new long[4 * n];
        for (int i = 1; i <= n; i++) a[i] = Integer.parseInt(st.nextToken());
        build(1, 1, n);
        long total = 0;
        for (int i = 1; i < n; i++) total += sum(1, 1, n, Math.min(a[i], a[i + 1]), Math.max(a[i], a[i + 1]));
        System.out.println(total);
    }
}
