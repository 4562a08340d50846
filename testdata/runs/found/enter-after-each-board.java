/*
typed: [<start>, <enters>]
goal: 123456780
answer: boards
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        final String example = "1 2 3 4 0 6 7 5 8";
        System.out.println("Your puzzle, such as " + example + ":");
        List<String> path = Search.path(in.nextLine().replace(" ", ""), "123456" + "780");
        if (path == null) System.out.println("unsolvable");
        for (int step = 0; path != null && step < path.size(); step++) {
            System.out.println(Search.grid(path.get(step)) + "Press Enter to continue");
            in.nextLine();
        }
    }
}
