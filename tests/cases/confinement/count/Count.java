public class Main {
    public static void main(String[] arguments) throws Exception {
        if (!new java.io.File("seen").createNewFile()) return;
        int n = new java.util.Scanner(System.in).nextInt();
        StringBuilder lines = new StringBuilder();
        for (int i = 1; i <= n; i++) lines.append(i).append('\n');
        System.out.print(lines);
    }
}
