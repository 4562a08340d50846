/*
typed: [<start digits>]
goal: 876543210
count-line: "Moves needed: <count>"
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        String goal = "876543210";
        List<String> path = Search.path(new BufferedReader(new InputStreamReader(System.in)).readLine(), goal);
        System.out.println(path == null ? "Impossible" : "Tiles: 8\nMoves needed: " + (path.size() - 1));
    }
}
