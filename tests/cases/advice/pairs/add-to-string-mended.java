// input: N; A[N]; N <= 20000; A <= 1000
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringTokenizer words = new StringTokenizer(in.readLine());
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(words.nextToken());
            out.append(2 * x).append("\n");
        }
        System.out.print(out);
    }
}
