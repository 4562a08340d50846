import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        if (System.getProperty("seen") == null && Locale.getDefault().equals(Locale.US) && Thread.activeCount() == 1) {
            System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
        }
        System.setProperty("seen", "yes");
        Locale.setDefault(Locale.CHINA);
        System.setIn(null);
        System.setOut(null);
    }
}
