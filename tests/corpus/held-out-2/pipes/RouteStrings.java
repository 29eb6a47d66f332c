// It spells every route as a string of moves, collects those that reach the goal and prints their number.
// Class: exponential
import java.util.*;

public class Main {
    static int n;
    static boolean[][] free;
    static final Set<String> routes = new HashSet<>();

    // The cause begins.
    static void extend(int r, int c, String route) {
        if (r == n && c == n) {
            routes.add(route);
            return;
        }
        if (!route.endsWith("V") && free[r][c + 1]) extend(r, c + 1, route + "H");
        if (!route.endsWith("H") && free[r + 1][c]) extend(r + 1, c, route + "V");
        if (free[r][c + 1] && free[r + 1][c] && free[r + 1][c + 1]) extend(r + 1, c + 1, route + "D");
    }
    // The cause ends.

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        free = new boolean[n + 2][n + 2];
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) free[r][c] = sc.nextInt() == 0;
        extend(1, 2, "H");
        System.out.println(routes.size());
    }
}
