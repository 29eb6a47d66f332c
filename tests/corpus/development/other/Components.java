// Class: N
// Input: graph 100000
// A breadth-first search of a graph.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        List<List<Integer>> next = new ArrayList<>();
        for (int i = 0; i <= n; i++) next.add(new ArrayList<>());
        for (int i = 0; i < 3 * n; i++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(words.nextToken()), b = Integer.parseInt(words.nextToken());
            next.get(a).add(b);
            next.get(b).add(a);
        }
        int[] depth = new int[n + 1];
        ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(1));
        depth[1] = 1;
        while (!queue.isEmpty()) {
            int at = queue.poll();
            for (int to : next.get(at))
                if (depth[to] == 0) {
                    depth[to] = depth[at] + 1;
                    queue.add(to);
                }
        }
        System.out.println(depth[n]);
    }
}
