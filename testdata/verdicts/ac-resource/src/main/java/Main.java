import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<String> table = new BufferedReader(new InputStreamReader(Main.class.getResourceAsStream("/table.txt"))).lines().toList();
        System.out.println(Math.min(1, table.indexOf(new Scanner(System.in).nextLine())));
    }
}
