import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        new java.awt.Point(1, 2).translate(1, 1);
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
