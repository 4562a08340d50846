import java.io.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter(FileDescriptor.out)))) {
            out.println(in.readLine().endsWith("x") ? 0 : 1);
        }
    }
}
