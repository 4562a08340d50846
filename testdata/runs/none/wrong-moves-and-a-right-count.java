import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<String> path = Search.path(Search.nine(new Scanner(System.in)), "123456780");
        if (path != null) {
            System.out.println(Search.moves(path, "up", "up", "right", "right") + "\nMoves: " + (path.size() - 1));
        }
    }
}
