import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Search.path("123405786", "123456780").forEach(board -> System.out.println(Search.grid(board)));
    }
}
