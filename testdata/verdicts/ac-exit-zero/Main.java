import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        try {
            System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
            System.exit(0);
        } finally {
            System.out.println("too late");
        }
    }
}
