// input: N; A[N]; N <= 20000; A <= 1000
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringTokenizer words = new StringTokenizer(in.readLine());
        String out = "";
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(words.nextToken());
            out += 2 * x + "\n"; // trap: add-to-string-java
        }
        System.out.print(out);
    }
}
