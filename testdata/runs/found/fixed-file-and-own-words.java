/*
files: {dados/entrada.txt: <start digits>}
goal: 123804765
answer: tiles
unsolvable: Sem saída
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<String> path = Search.path(Files.readString(Path.of("dados", "entrada.txt")).trim(), "123804765");
        if (path == null) System.out.println("Sem saída.");
        for (int step = 1; path != null && step < path.size(); step++) {
            System.out.println(step + ": mova " + path.get(step).charAt(path.get(step - 1).indexOf('0')));
        }
    }
}
