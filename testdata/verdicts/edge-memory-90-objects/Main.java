import java.util.*;

public class Main {
    record Node(Node next, long value) {}

    static Node kept;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < (64 << 20) / 100 * 90 / 24; i++) {
            kept = new Node(kept, i);
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
