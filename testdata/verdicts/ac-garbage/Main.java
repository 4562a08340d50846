import java.util.*;

public class Main {
    static byte[] last;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 5000; i++) {
            last = new byte[100_000];
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
