/*
typed: [2, <start>, 2]
goal: 012345678
answer: boards
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        while (true) {
            System.out.println("1) A random board\n2) Your own, which may be unsolvable\n3) Exit");
            int choice;
            try {
                choice = Integer.parseInt(new Scanner(System.in).nextLine());
            } catch (RuntimeException e) {
                continue;
            }
            if (choice == 3) return;
            if (choice != 2) continue;
            System.out.print("Enter the puzzle: ");
            String board = Search.nine(new Scanner(System.in));
            System.out.println("1. Depth first\n2. Breadth first\n3. A*");
            if (new Scanner(System.in).nextInt() == 1) throw new StackOverflowError();
            List<String> path = Search.path(board, "012345678");
            if (path == null) System.out.println("That cannot be solved.");
            else for (String each : path) System.out.println("Step " + path.indexOf(each) + ":\n" + Search.grid(each));
        }
    }
}
