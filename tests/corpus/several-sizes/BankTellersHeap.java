// Class: N + M log N
// Input: N M; S[N]; T[M]; N <= 50000; M <= 200000; S <= 10^6; T <= 10^6
import java.io.*;
import java.util.*;

// N tellers open at times S, M customers wait in line; each goes to the first free teller. When is the last one done?
class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        PriorityQueue<Long> freeAt = new PriorityQueue<>();
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) freeAt.add(Long.parseLong(st.nextToken()));
        st = new StringTokenizer(br.readLine());
        long finish = 0;
        for (int i = 0; i < m; i++) {
            int time = Integer.parseInt(st.nextToken());
            // The cause begins.
            long end = freeAt.poll() + time;
            freeAt.add(end);
            // The cause ends.
            finish = Math.max(finish, end);
        }
        System.out.println(finish);
    }
}
