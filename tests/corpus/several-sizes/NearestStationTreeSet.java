// Class: N log N + M log N
// Input: N M; A[N]; B[M]; N <= 100000; M <= 200000; A <= 10^9; B <= 10^9; A: distinct
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        TreeSet<Integer> stations = new TreeSet<>();
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) stations.add(Integer.parseInt(st.nextToken()));
        st = new StringTokenizer(br.readLine());
        int radius = 0;
        for (int i = 0; i < m; i++) {
            int house = Integer.parseInt(st.nextToken());
            // The cause begins.
            Integer left = stations.floor(house);
            Integer right = stations.ceiling(house);
            // The cause ends.
            int best = Integer.MAX_VALUE;
            if (left != null) best = house - left;
            if (right != null) best = Math.min(best, right - house);
            radius = Math.max(radius, best);
        }
        System.out.println(radius);
    }
}
