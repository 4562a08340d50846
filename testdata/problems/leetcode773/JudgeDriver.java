import java.util.Scanner;

public class JudgeDriver {
    public static void main(String[] args) {
        // As on the site, what a solution prints for itself is no part of its answer.
        java.io.PrintStream answers = System.out;
        System.setOut(System.err);
        Scanner in = new Scanner(System.in).useDelimiter("\\D+");
        while (in.hasNextInt()) {
            int[][] board = new int[2][3];
            for (int cell = 0; cell < 6; cell++) {
                board[cell / 3][cell % 3] = in.nextInt();
            }
            answers.println(new Solution().slidingPuzzle(board));
        }
        answers.flush();
    }
}
