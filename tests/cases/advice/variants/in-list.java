// input: N; A[N]; N <= 10000; A <= 10^9
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringTokenizer words = new StringTokenizer(in.readLine());
        List<Integer> seen = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(words.nextToken());
            if (!seen.contains(x)) { // trap: in-list-java
                seen.add(x);
            }
        }
        System.out.println(seen.size());
    }
}
