/*
typed: [<start digits>]
goal: 120345678
answer: boards
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        String board = System.console().readLine("Board: ");
        List<String> path = Search.path(board, Integer.toString(2 * 60172839));
        System.out.println(path == null ? "unsolvable" : String.join(" -> ", path));
    }
}
