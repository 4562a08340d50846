import java.util.*;

public class Main {
    private static void answer() {
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }

    public static void main(String[] args) throws Exception {
        Class.forName("Main").getDeclaredMethod("answer").invoke(null);
    }
}
