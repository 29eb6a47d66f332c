// Class: N log N + M log N
// Input: N M; A[N]; B[M]; N, M <= 100000; A, B <= 10^9
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        TreeSet<Integer> set = new TreeSet<>();
        for (String word : in.readLine().split(" ")) set.add(Integer.parseInt(word));
        StringBuilder out = new StringBuilder();
        for (String word : in.readLine().split(" ")) out.append(set.contains(Integer.parseInt(word)) ? "1\n" : "0\n");
        System.out.print(out);
    }
}
