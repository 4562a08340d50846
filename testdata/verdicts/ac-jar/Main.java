import java.util.*;
import java.util.function.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Supplier<String> line = new Scanner(System.in)::nextLine;
        System.out.println("" + args.length * 2 + (line.get().endsWith("x") ? 0 : 1));
    }
}
