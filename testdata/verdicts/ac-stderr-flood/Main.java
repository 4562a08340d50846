import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 100_000; i++) {
            System.err.println("x".repeat(100));
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
