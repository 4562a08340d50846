import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        if (System.getProperty("ONLINE_JUDGE") == null || new File("in.txt").exists()) {
            System.setIn(new FileInputStream("in.txt"));
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
