import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 100; i++) {
            java.util.concurrent.CompletableFuture.runAsync(() -> java.util.concurrent.locks.LockSupport.parkNanos(200_000_000));
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
