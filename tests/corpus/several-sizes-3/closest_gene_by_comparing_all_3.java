// Class: N M Q
// Input: N M Q; N lines: S[M]; Q lines: T[M]; N, M, Q <= 2000; S, T: letters ACGT
// For each sample, print the fewest positions in which it differs from one of N known genes.
import java.io.*;
import java.util.*;

class Main {
    private static int differences(String a, String b) {
        int count = 0;
        // The cause begins.
        for (int i = 0; i < a.length(); i++) {
            if (a.charAt(i) != b.charAt(i)) count++;
        }
        // The cause ends.
        return count;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] head = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        List<String> genes = new ArrayList<>();
        for (int i = 0; i < head[0]; i++) genes.add(br.readLine());
        for (int i = 0; i < head[2]; i++) {
            String sample = br.readLine();
            int best = head[1];
            for (String gene : genes) {
                best = Math.min(best, differences(gene, sample));
            }
            System.out.println(best);
        }
    }
}
