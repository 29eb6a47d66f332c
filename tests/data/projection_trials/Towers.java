import java.util.*;

public class Main {
    static long[] moves = new long[3];

    static void move(int discs, int from, int to) {
        if (discs == 0) return;
        move(discs - 1, from, 3 - from - to);
        moves[from]++;
        move(discs - 1, 3 - from - to, to);
    }

    public static void main(String[] args) {
        move(new Scanner(System.in).nextInt(), 0, 2);
        System.out.println(moves[0]);
    }
}
