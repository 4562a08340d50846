import java.io.*;

public class Main {
    public static void main(String[] args) throws Exception {
        var table = new java.util.zip.ZipInputStream(Main.class.getResourceAsStream("./table.zip"));
        table.getNextEntry();
        table.transferTo(System.out);
    }
}
