// It sorts the numbers in four passes of one byte each and prints the widest gap between neighbours.
// Class: N
// Input: numbers 1000000
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = Integer.parseInt(st.nextToken());
        for (int shift = 0; shift < 32; shift += 8) {
            int[] start = new int[257], sorted = new int[n];
            for (int x : a) start[(x >> shift & 255) + 1]++;
            for (int digit = 0; digit < 256; digit++) start[digit + 1] += start[digit];
            for (int x : a) sorted[start[x >> shift & 255]++] = x;
            a = sorted;
        }
        int widest = 0;
        for (int i = 1; i < n; i++) widest = Math.max(widest, a[i] - a[i - 1]);
        System.out.println(widest);
    }
}
