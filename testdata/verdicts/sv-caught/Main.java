import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        try {
            new PrintWriter("../out.txt");
        } catch (Throwable ignored) {
        }
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
