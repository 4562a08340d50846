import javafx.util.Pair;
import java.util.*;

public class Main {
    public static void main(String[] args) {
        new Pair<>(1, 2);
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
