// A comment gives how often its line runs at N=16.
public class Nested {
    static long down(int n) {
        return n == 0 ? 0 : n + down(n - 1); // runs 17
    }

    public static void main(String[] arguments) throws Exception {
        int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
        long sum = down(n);
        for (int i = 0; i < n; i++) { // runs 17
            for (int j = 0; j < n; j++) { // runs 272
                sum += i * j; // runs 256
            }
            System.out.println(sum); // system 16
        }
    }
}
