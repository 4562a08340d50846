import java.io.*;
import java.util.*;
import java.util.function.*;

public class Main {
    public static void main(String[] args) throws Exception {
        PrintWriter out = new PrintWriter(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
        out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
        IntConsumer exit = System::exit;
        exit.accept(0);
    }
}
