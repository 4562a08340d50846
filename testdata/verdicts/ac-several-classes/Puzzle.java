import java.util.*;

class Start {
    public static void main(String[] args) throws Exception {
        System.out.println(new Puzzle().moves(new Scanner(System.in).nextLine()));
    }
}

public class Puzzle {
    int moves(String line) {
        return line.endsWith("x") ? 0 : 1;
    }
}
