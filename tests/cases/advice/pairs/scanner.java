// input: N; A[N]; N <= 1000000; A <= 10^9
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long total = 0;
        for (int i = 0; i < n; i++) {
            total += in.nextInt(); // trap: scanner
        }
        System.out.println(total);
    }
}
