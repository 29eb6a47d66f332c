// input: N; N <= 14
import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static long count;

    static void walk(int row, int column) {
        if (row == n || column == n) {
            count++;
            return;
        }
        for (int down = 0; down < 2; down++) {
            walk(row + down, column + 1 - down); // trap: calls-that-may-repeat
        }
    }

    public static void main(String[] args) throws IOException {
        n = new Scanner(System.in).nextInt();
        walk(0, 0);
        System.out.println(count);
    }
}
