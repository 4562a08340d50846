// As it would be pasted from the site: no imports, and a print left in.
class Solution {
    public int slidingPuzzle(int[][] board) {
        int[][] beside = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};
        String start = Arrays.deepToString(board).replaceAll("\\D", "");
        System.out.println("start " + start);
        Set<String> seen = new HashSet<>(List.of(start));
        List<String> layer = List.of(start);
        for (int moves = 0; !layer.isEmpty(); moves++) {
            List<String> next = new ArrayList<>();
            for (String s : layer) {
                if (s.equals("123450")) return moves;
                for (int cell : beside[s.indexOf('0')]) {
                    String t = s.replace('0', '#').replace(s.charAt(cell), '0').replace('#', s.charAt(cell));
                    if (seen.add(t)) next.add(t);
                }
            }
            layer = next;
        }
        return -1;
    }
}
