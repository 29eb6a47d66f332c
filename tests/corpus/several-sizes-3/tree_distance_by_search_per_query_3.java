// Class: N Q
// Input: N Q; N-1 lines: U V; Q lines: A B; 2 <= N <= 100000; Q <= 100000; U V: tree; A, B <= N
// The rooms of a cave form a tree. Print the number of tunnels between each pair of rooms.
import java.io.*;
import java.util.*;

class Main {
    static int N;
    static ArrayList<Integer>[] cave;

    static int[] bfs(int start) {
        int[] dist = new int[N + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(start);
        dist[start] = 0;
        // The cause begins.
        while (!queue.isEmpty()) {
            int now = queue.poll();
            for (int next : cave[now]) {
                if (dist[next] != -1) continue;
                dist[next] = dist[now] + 1;
                queue.offer(next);
            }
        }
        // The cause ends.
        return dist;
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        String[] p = br.readLine().split(" ");
        N = Integer.parseInt(p[0]);
        int Q = Integer.parseInt(p[1]);
        cave = new ArrayList[N + 1];
        for (int i = 1; i <= N; i++) cave[i] = new ArrayList<>();
        for (int i = 1; i < N; i++) {
            p = br.readLine().split(" ");
            int u = Integer.parseInt(p[0]), v = Integer.parseInt(p[1]);
            cave[u].add(v);
            cave[v].add(u);
        }
        while (Q-- > 0) {
            p = br.readLine().split(" ");
            int a = Integer.parseInt(p[0]), b = Integer.parseInt(p[1]);
            bw.write(bfs(a)[b] + "\n");
        }
        bw.flush();
    }
}
