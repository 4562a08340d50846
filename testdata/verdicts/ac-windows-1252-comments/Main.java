import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        // Größe “3×3” é
        /* déjà vué*/
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
