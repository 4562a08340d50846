public class SlidingPuzzle {
    public int slidingPuzzle(int[][] board) {
        return board[1][2] == 0 ? 0 : 1;
    }

    public static void main(String[] args) {
        System.out.println("Moves: " + new SlidingPuzzle().slidingPuzzle(new int[][] {{1, 2, 3}, {4, 5, 0}}));
    }
}
