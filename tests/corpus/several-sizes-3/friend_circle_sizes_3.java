// Class: N + M
// Input: N M; M lines: U V; 2 <= N <= 200000; M <= 200000; U V: graph
// Print for each pupil how many pupils a rumour started by them reaches.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        List<List<Integer>> adj = new ArrayList<>();
        for (int i = 0; i <= n; i++) adj.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int u = Integer.parseInt(st.nextToken());
            int v = Integer.parseInt(st.nextToken());
            adj.get(u).add(v);
            adj.get(v).add(u);
        }
        int[] leader = new int[n + 1];
        int[] size = new int[n + 1];
        Deque<Integer> stack = new ArrayDeque<>();
        StringBuilder sb = new StringBuilder();
        for (int s = 1; s <= n; s++) {
            if (leader[s] == 0) {
                leader[s] = s;
                stack.push(s);
                while (!stack.isEmpty()) {
                    int cur = stack.pop();
                    size[s]++;
                    for (int next : adj.get(cur)) {
                        if (leader[next] == 0) {
                            leader[next] = s;
                            stack.push(next);
                        }
                    }
                }
            }
            sb.append(size[leader[s]]).append('\n');
        }
        System.out.print(sb);
    }
}
