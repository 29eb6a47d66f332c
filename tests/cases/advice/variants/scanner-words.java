// input: N; N lines: A B; N <= 100000; A, B <= 10^6
import java.io.*;
import java.util.*;

public class Main {
    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) throws IOException {
        long total = 0;
        for (int n = Integer.parseInt(keyboard.next()); n > 0; n--) {
            total += keyboard.next().length() + keyboard.next().length(); // trap: scanner
        }
        System.out.println(total);
    }
}
