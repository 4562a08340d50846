import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        try {
            System.err.println(new byte[100 << 20].length);
        } catch (OutOfMemoryError ignored) {
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
