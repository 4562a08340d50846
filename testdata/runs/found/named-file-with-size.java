/*
arguments: [start.txt]
files: {start.txt: "3\n<start rows>"}
goal: 123456780
answer: boards
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(new File(args[0]));
        int side = in.nextInt();
        List<String> path = Search.path(Search.nine(in), "123456780");
        if (path == null) {
            System.out.println("No solution possible");
            return;
        }
        Collections.reverse(path);
        for (String board : path) System.out.println(side + "\n" + Search.grid(board).replace('0', ' '));
    }
}
