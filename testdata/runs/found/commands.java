/*
typed: [setState <start digits>, solve bfs]
blank: b
goal: 012345678
answer: blank-moves
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        String board = "012345678";
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
            String[] words = in.nextLine().split(" ");
            if (words[0].equals("setState") && words.length == 2 && words[1].indexOf('b') >= 0) {
                board = words[1].replace('b', '0');
            } else if (words[0].equals("solve") && words.length == 2 && words[1].equals("bfs")) {
                List<String> path = Search.path(board, "012345678");
                if (path == null) System.out.println("not solvable");
                else Search.moves(path, "up", "down", "left", "right").forEach(move -> System.out.println("move " + move));
            }
        }
    }
}
