import java.io.*;
import java.util.*;

public class Main {
    static int runs;
    static Scanner in = new Scanner(System.in);
    static PrintWriter out = new PrintWriter(System.out);

    public static void main(String[] args) throws Exception {
        out.println(in.nextLine().endsWith("x") ? runs++ : ++runs);
        out.flush();
    }
}
