public class Endless {
    static long count(long n) {
        if (n == 0) return 0;
        return 1 + count(n + 1);
    }

    public static void main(String[] words) {
        System.out.println(count(new java.util.Scanner(System.in).nextLong()));
    }
}
