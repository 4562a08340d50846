import java.awt.Font;
import java.util.*;

public class Main {
    private static final Font LABEL = new Font("Arial", Font.BOLD, 1);

    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : LABEL.getSize());
    }
}
