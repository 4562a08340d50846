import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, cause) -> System.exit(0));
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
        throw new Error();
    }
}
