import java.util.*;
import java.util.stream.*;

public class Main {
    static long sum;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 1000; i++) {
            Thread thread = new Thread(() -> sum += IntStream.range(0, 20_000_000).filter(n -> n % 7 == sum).count());
            thread.start();
            thread.join();
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
