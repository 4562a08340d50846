import java.util.*;

class Base {
    static boolean ready;

    public static void main(String[] args) throws Exception {
        if (ready) {
            System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
        }
    }
}

public class Main extends Base {
    static {
        ready = true;
    }
}
