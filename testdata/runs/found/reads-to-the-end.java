/*
typed: [<start>]
blank: x
goal: 123456780
answer: tile-moves
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        String text = new String(System.in.readAllBytes()).replaceAll("\\s", "");
        if (text.indexOf('x') < 0) return;
        List<String> path = Search.path(text.replace('x', '0'), "123456780");
        System.out.println(path == null ? "-1" : String.join("", Search.moves(path, "D", "U", "R", "L")));
    }
}
