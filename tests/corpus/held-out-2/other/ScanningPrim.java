// It grows a minimum spanning tree by Prim's method, scanning all the vertices for the nearest one.
// Class: N^2
// Input: graph 50000
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        List<List<int[]>> edges = new ArrayList<>();
        for (int v = 0; v <= n; v++) edges.add(new ArrayList<>());
        for (int i = 0; i < 3 * n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int from = Integer.parseInt(st.nextToken()), to = Integer.parseInt(st.nextToken());
            int weight = Integer.parseInt(st.nextToken());
            edges.get(from).add(new int[] {to, weight});
            edges.get(to).add(new int[] {from, weight});
        }
        int[] cost = new int[n + 1];
        Arrays.fill(cost, Integer.MAX_VALUE);
        cost[1] = 0;
        boolean[] taken = new boolean[n + 1];
        long total = 0;
        for (int round = 0; round < n; round++) {
            int nearest = 0;
            // The cause begins.
            for (int v = 1; v <= n; v++)
                if (!taken[v] && cost[v] < cost[nearest]) nearest = v;
            // The cause ends.
            taken[nearest] = true;
            total += cost[nearest];
            for (int[] edge : edges.get(nearest)) cost[edge[0]] = Math.min(cost[edge[0]], edge[1]);
        }
        System.out.println(total);
    }
}
