// Class: N M log M
// Input: N M; N lines: A[M]; N <= 500; M <= 4000; A <= 10^9
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int best = 0;
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            List<Integer> row = new ArrayList<>();
            for (int j = 0; j < m; j++) row.add(Integer.parseInt(st.nextToken()));
            // The cause begins.
            Collections.sort(row);
            // The cause ends.
            best = Math.max(best, row.get(m / 2));
        }
        System.out.println(best);
    }
}
