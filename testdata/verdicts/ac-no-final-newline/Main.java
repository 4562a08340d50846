import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.print(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
