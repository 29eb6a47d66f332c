// Class: N log N
// Input: numbers 200000
// For each number it finds the nearest smaller one that came before.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        TreeSet<Integer> seen = new TreeSet<>(List.of(0));
        long gaps = 0;
        for (int left = (int) in.nval; left > 0; left--) {
            in.nextToken();
            int value = (int) in.nval;
            // The cause begins.
            gaps += value - seen.floor(value);
            seen.add(value);
            // The cause ends.
        }
        System.out.println(gaps);
    }
}
