// Class: N + Q log N
// Input: N Q; A[N]; Q lines: "add" P X | "sum" L R; N, Q <= 200000; A, X <= 1000; P <= N; 1 <= L <= R <= N
import java.io.*;
import java.util.StringTokenizer;

class Main {
    static long[] bit;
    static int n;

    static void add(int i, int x) {
        // The cause begins.
        for (; i <= n; i += i & -i) bit[i] += x;
        // The cause ends.
    }

    static long sum(int i) {
        long s = 0;
        // The cause begins.
        for (; i > 0; i -= i & -i) s += bit[i];
        // The cause ends.
        return s;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        int q = Integer.parseInt(st.nextToken());
        bit = new long[n + 1];
        st = new StringTokenizer(br.readLine());
        for (int i = 1; i <= n; i++) {
            bit[i] += Integer.parseInt(st.nextToken());
            int parent = i + (i & -i);
            if (parent <= n) bit[parent] += bit[i];
        }
        StringBuilder sb = new StringBuilder();
        while (q-- > 0) {
            st = new StringTokenizer(br.readLine());
            String op = st.nextToken();
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            if (op.equals("add")) add(a, b);
            else sb.append(sum(b) - sum(a - 1)).append("\n");
        }
        System.out.println(sb);
    }
}
