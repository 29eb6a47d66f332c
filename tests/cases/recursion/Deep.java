public class Deep {
    static long count(long n) {
        if (n == 0) return 0;
        return 1 + count(n - 1);
    }

    public static void main(String[] words) throws Exception {
        long n = new java.util.Scanner(System.in).nextLong();
        var task = new java.util.concurrent.FutureTask<Long>(() -> count(n));
        new Thread(null, task, "small", 1 << 18).start();
        System.out.println(task.get());
    }
}
