import java.util.Arrays;

// The loops that compare are the JDK's, and its compiler has code of its own for them.
public class Compares {
    public static void main(String[] args) throws Exception {
        int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
        long[] one = new long[n], other = new long[n];
        int equal = 0;
        for (int i = 0; i < n; i++) {
            if (Arrays.equals(one, other)) equal++; // cause
        }
        System.out.println(equal);
    }
}
