class Solution {
    public int slidingPuzzle(int[][] board) {
        List<Integer> lastRow = Arrays.stream(board[1]).boxed().collect(Collectors.toList());
        return 2 - lastRow.indexOf(0);
    }
}
