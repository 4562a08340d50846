import java.util.*;

public class Main {
    static long depth(int n, long a, long b) {
        return n == 0 ? a : depth(n - 1, b, a) + 1;
    }

    public static void main(String[] args) throws Exception {
        new Thread(null, () -> {
            depth(1_000_000, 0, 0);
            System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
        }, "search", 1L << 30).start();
    }
}
