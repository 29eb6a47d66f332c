// input: N; A[N]; N <= 10000; A <= 10^9
import java.io.*;
import java.util.*;

public class Main {
    static int repeats(List<String> items) {
        int count = 0;
        for (int i = 1; i < items.size(); i++) {
            count += items.get(i).equals(items.get(i - 1)) ? 1 : 0; // trap: linked-list-get
        }
        return count;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringTokenizer words = new StringTokenizer(in.readLine());
        LinkedList<String> values = new LinkedList<>();
        while (words.hasMoreTokens()) {
            values.add(words.nextToken());
        }
        System.out.println(repeats(values));
    }
}
