import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<String> path = Search.path(Search.nine(new Scanner(System.in)), "123456780");
        if (path != null && path.size() > 1) {
            System.out.println(Search.moves(path.subList(0, path.size() - 1), "up", "down", "left", "right"));
        }
    }
}
