import java.util.*;

public class Puzzle {
    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
