import java.util.*;

public class Main {
    static byte[] kept;

    public static void main(String[] args) throws Exception {
        kept = new byte[(64 << 20) / 100 * 90];
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
