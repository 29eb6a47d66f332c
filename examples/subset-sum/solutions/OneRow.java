// The table in one row: lastPlace[sum] is the place of the weight that first reached that sum, or 0.
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

class Main {
    static final StreamTokenizer INPUT = new StreamTokenizer(new InputStreamReader(System.in));

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int capacity = nextInt();
        int[] weights = new int[n + 1];
        int[] lastPlace = new int[capacity + 1];
        for (int i = 1; i <= n; i++) {
            weights[i] = nextInt();
            for (int sum = capacity; sum >= weights[i]; sum--) {
                if (lastPlace[sum] == 0 && (sum == weights[i] || lastPlace[sum - weights[i]] != 0)) {
                    lastPlace[sum] = i;
                }
            }
        }
        int sum = capacity;
        while (sum > 0 && lastPlace[sum] == 0) {
            sum--;
        }
        int count = 0;
        StringBuilder places = new StringBuilder();
        for (; sum > 0; sum -= weights[lastPlace[sum]]) {
            count++;
            places.append(lastPlace[sum]).append('\n');
        }
        System.out.println(count);
        System.out.print(places);
    }
}
