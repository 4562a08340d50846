import java.io.*;

public class Main {
    public static void main(String[] args) throws Exception {
        OutputStream log = new FileOutputStream("log.txt");
        while (true) {
            log.write(new byte[1 << 16]);
        }
    }
}
