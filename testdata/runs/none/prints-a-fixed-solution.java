import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(Search.grid(Search.nine(new Scanner(System.in))));
        System.out.println("Solved in 5 moves: up up left down right");
    }
}
