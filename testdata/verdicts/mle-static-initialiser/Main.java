import java.util.*;

public class Main {
    static int[] seen = new int[876543211];

    public static void main(String[] args) throws Exception {
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
