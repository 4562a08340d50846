import java.util.*;

public class Main {
    @Override
    protected void finalize() {
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }

    public static void main(String[] args) throws Exception {
        new Main().finalize();
    }
}
