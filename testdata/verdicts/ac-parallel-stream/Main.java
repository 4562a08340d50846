import java.util.*;
import java.util.stream.*;

public class Main {
    public static void main(String[] args) throws Exception {
        IntStream.range(0, 10_000).parallel().sum();
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
