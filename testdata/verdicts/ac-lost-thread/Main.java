import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Thread thread = new Thread(() -> args[0].length());
        thread.start();
        thread.join();
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
