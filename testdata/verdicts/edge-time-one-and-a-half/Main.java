import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        // Counts only the time for which it has a core: a long gap between two readings is someone else's.
        long last = System.nanoTime();
        for (long burnt = 0; burnt < 750_000_000L; ) {
            long now = System.nanoTime();
            burnt += now - last < 200_000 ? now - last : 0;
            last = now;
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
