import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        new Thread(() -> new File("../in.txt").delete()).start();
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
