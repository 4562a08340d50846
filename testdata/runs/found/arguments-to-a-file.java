/*
arguments: [bfs, <start commas>]
goal: 012345678
answer: blank-moves
answer-file: output.txt
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        if (!args[0].equals("bfs") || !args[1].matches("(\\d,){8}\\d")) return;
        List<String> path = Search.path(args[1].replace(",", ""), "012345678");
        if (path == null) {
            System.out.println("No solution");
            System.exit(1);
        }
        System.out.println("cost: " + (path.size() - 1));
        try (PrintWriter out = new PrintWriter("output.txt")) {
            out.println("path_to_goal: " + Search.moves(path, "'Up'", "'Down'", "'Left'", "'Right'"));
        }
    }
}
