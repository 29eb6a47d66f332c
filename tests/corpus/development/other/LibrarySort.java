// Class: N log N
// Input: numbers 1000000
import java.io.*;

public class LibrarySort {
    public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in));
        int[] values = new int[Integer.parseInt(in.readLine())];
        var words = new java.util.StringTokenizer(in.readLine());
        for (int k = 0; k < values.length; k++) values[k] = Integer.parseInt(words.nextToken());
        // The cause begins.
        java.util.Arrays.sort(values);
        // The cause ends.
        System.out.println(values[values.length / 2]);
    }
}
