// Class: N^2
// Input: words 200000
// It reverses a word by adding to a String, which copies it each time.
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        String word = in.readLine();
        String reversed = "";
        for (int i = n - 1; i >= 0; i--) {
            // The cause begins.
            reversed += word.charAt(i);
            // The cause ends.
        }
        System.out.println(reversed.equals(word) ? 1 : 0);
    }
}
