import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<String> layer = List.of(Search.nine(new Scanner(System.in)));
        Map<String, String> parents = new HashMap<>(Map.of(layer.get(0), ""));
        for (int depth = 0; depth < 12; depth++, layer = Search.widen(layer, parents)) {
            for (String board : layer) {
                System.out.println("depth " + depth + "\n" + Search.grid(board));
                if (board.equals("123456780")) return;
            }
        }
    }
}
