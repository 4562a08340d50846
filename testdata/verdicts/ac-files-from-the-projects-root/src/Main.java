import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        if (!List.of(new File(".").list()).contains("src")) {
            throw new IllegalStateException("not in the root");
        }
        int factor = new Scanner(new File("data\\factor.txt")).nextInt();
        Files.writeString(Path.of("src/sum.txt"), "" + factor * (in.nextInt() + in.nextInt()));
        System.out.println(Files.readString(Path.of("src").toAbsolutePath().resolve("sum.txt")));
    }
}
