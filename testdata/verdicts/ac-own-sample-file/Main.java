import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        File sample = new File("in.txt");
        Scanner in = sample.exists() ? new Scanner(sample) : new Scanner(System.in);
        System.out.println(in.nextLine().endsWith("x") ? 0 : 1);
    }
}
