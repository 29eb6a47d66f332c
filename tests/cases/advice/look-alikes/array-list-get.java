// input: N; A[N]; N <= 5000; A <= 10^9
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringTokenizer words = new StringTokenizer(in.readLine());
        List<Integer> values = new ArrayList<>();
        Queue<Integer> waiting = new LinkedList<>();
        while (words.hasMoreTokens()) {
            waiting.add(Integer.parseInt(words.nextToken()));
        }
        values.addAll(waiting);
        long inversions = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < i; j++) inversions += values.get(j) > values.get(i) ? 1 : 0;
        }
        System.out.println(inversions);
    }
}
