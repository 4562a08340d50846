import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        String ∆Â≈Ã = new Scanner(System.in).nextLine();
        System.out.println(∆Â≈Ã.endsWith("x") ? 0 : 1);
    }
}
