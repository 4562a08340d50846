import java.util.*;
import java.util.concurrent.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Executors.newFixedThreadPool(1).submit(() -> {}).get();
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
