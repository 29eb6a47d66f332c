// input: N; A[N]; N <= 100000; A <= 10^9
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) {
            System.out.println(words.nextToken()); // trap: flush-java
        }
    }
}
