// input: N; A[N]; N <= 50000; A <= 10^9
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringTokenizer words = new StringTokenizer(in.readLine());
        List<String> queue = new ArrayList<>();
        while (words.hasMoreTokens()) {
            queue.add(words.nextToken());
        }
        long total = 0;
        while (!queue.isEmpty()) {
            total += queue.remove(0).length(); // trap: erase-front-java
        }
        System.out.println(total);
    }
}
