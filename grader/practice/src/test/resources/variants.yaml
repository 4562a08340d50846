# Model solutions with edits, and what a check must make of them. "model" takes another drill's.
# A search that outgrows its heap meets the limit on memory or on time first, by the machine's speed.

# Slips
the blank wraps round an edge:
  drill: neighbours
  edits: {"row >= 0 && row < height && column >= 0 && column < width": "row * width + column >= 0 && row * width + column < board.length"}
  verdict: WA
  says: wrapped round the edge
every board is taken for square:
  drill: neighbours
  edits: {"height = board.length / width": "height = width"}
  verdict: RE
  says: Solution.java:17
the input is swapped in place:
  drill: neighbours
  edits: {"board.clone()": "board"}
  verdict: WA
  says: "changed the caller's array: board"
one direction is left out:
  drill: neighbours
  edits: {"move < 4": "move < 3"}
  verdict: WA
  says: is missing
the blank counts in inversions:
  drill: solvable
  edits: {"board[j] != 0 && ": ""}
  verdict: WA
the goal is taken for even:
  drill: solvable
  edits: {"== parity(goal, width)": "== (width % 2 == 0 ? (goal.length / width - 1) % 2 : 0)"}
  verdict: WA
the blank's row is forgotten:
  drill: solvable
  edits: {"+ blankRow": ""}
  verdict: WA
a rank is kept in 16 bits:
  drill: rank
  edits: {"return rank;": "return (char) rank;"}
  verdict: WA
unrank reuses values:
  drill: rank
  edits: {"unused.remove(": "unused.get("}
  verdict: WA
arrays are keys:
  drill: bfs-distance
  edits: {"Set<String>": "Set<Object>", "String key": "Object key", "Arrays.toString(board)": "board"}
  verdict: TLE MLE
the visited set is static:
  drill: bfs-distance
  edits: {"Set<String> seen = new HashSet<>();": "", "class Solution {": "class Solution { static Set<String> seen = new HashSet<>();"}
  verdict: WA
  says: left over from an earlier one
the goal is hard-coded:
  drill: bfs-distance
  edits: {"Arrays.equals(board, goal)": "Arrays.equals(board, width == 3 && goal.length == 9 ? new int[] {1,2,3,4,5,6,7,8,0} : goal)"}
  verdict: WA
the path is not reversed:
  drill: bfs-path
  edits: {".reverse()": ""}
  verdict: WA
  says: Read backwards
the letters are the tile's:
  drill: bfs-path
  edits: {'"lurd"': '"rdlu"'}
  verdict: WA
  says: where the tile goes
a stack stands for the queue:
  drill: bfs-path
  edits: {"new ArrayDeque<>()": "Collections.asLifoQueue(new ArrayDeque<>())"}
  verdict: WA
  says: far too long
a visited set loses paths within the limit:
  drill: dls
  edits: {"private int width;": "int width; Set<String> seen = new HashSet<>();", "movesLeft == 0": "movesLeft == 0 || !seen.add(Arrays.toString(board))"}
  verdict: WA
the limit is one too high:
  drill: dls
  edits: {"movesLeft == 0": "movesLeft < 0"}
  verdict: WA
the limit is tested before the goal:
  drill: dls
  edits: {"if (Arrays.equals": "if (movesLeft > 0 && Arrays.equals"}
  verdict: WA
the limit rises too fast:
  drill: iddfs
  edits: {"limit++": "limit += 4"}
  verdict: WA
  says: reaches the goal, but takes
a failed board is pruned whatever is left:
  drill: iddfs+
  edits: {"failedWith.put(key, movesLeft)": "failedWith.put(key, 99)"}
  verdict: WA
  says: reaches the goal, but takes
the backward half is not inverted:
  drill: bidirectional
  edits: {"(node.move + 2) % 4": "node.move"}
  verdict: WA
the blank counts in the estimate:
  drill: astar
  edits: {"if (board[cell] != 0)": "if (true)"}
  verdict: WA
  says: reaches the goal, but takes
a board is closed as it is queued:
  drill: astar
  edits: {"!closed.add(key(node.board))": "false", "!closed.contains(key(next))": "closed.add(key(next))"}
  verdict: WA
  says: reaches the goal, but takes
the bound rises too fast:
  drill: idastar
  edits: {"Math.min(least, result)": "Math.min(least, result == Integer.MAX_VALUE ? result : Math.max(result, bound + 6))"}
  verdict: WA
  says: reaches the goal, but takes

# Right answers by the wrong algorithm
BFS for iterative deepening: {drill: iddfs, model: bfs-path, verdict: TLE MLE}
BFS for bidirectional BFS: {drill: bidirectional, model: bfs-path, verdict: TLE MLE}
bidirectional BFS for A*: {drill: astar, model: bidirectional, verdict: TLE MLE}
A* for IDA*: {drill: idastar, model: astar, verdict: TLE MLE}
misplaced tiles for Manhattan:
  drill: astar
  edits: {"Math.abs(cell / width - target / width) + Math.abs(cell % width - target % width)": "cell == target ? 0 : 1"}
  verdict: TLE MLE
the thriftiest plain deepening for IDDFS+:
  drill: iddfs+
  edits:
    "String key = key(board);": ""
    "failedWith.getOrDefault(key, 0)": "0"
    "failedWith.put(key, movesLeft);": ""
    "if (isGoal.test": "if (movesLeft == 0 && isGoal.test"
  verdict: TLE
  says: asked isGoal more than 10,000,000 times

# Files that the tests can't call
a method is renamed:
  drill: rank
  edits: {"unrank": "inverse"}
  verdict: CE
  says: int[] unrank(int rank, int n)
the class is renamed:
  drill: rank
  edits: {"class Solution {": "class Main { public static void main(String[] a) {}"}
  verdict: CE
  says: the class must be named Solution; rename Main
a semicolon is missing:
  drill: rank
  edits: {"return rank;": "return rank"}
  verdict: CE
  says: "Solution.java:18:"
the program is ended:
  drill: rank
  edits: {"return rank;": "System.exit(0); return rank;"}
  verdict: RE
  says: ended the program

# Other right solutions
prints at every node, a main, a package and clashing names:
  drill: iddfs
  edits:
    "import java.util.*;": "package drills; class Predicate {} class Debug {}"
    "class Solution {": 'public class Solution { public static void main(String[] a) { System.out.println("= 1"); }'
    "if (movesLeft == 0) {": 'System.out.println("= " + Arrays.toString(board)); System.err.printf("%d%n", movesLeft); if (movesLeft == 0) {'
    "int width) {\n        this": "int width) throws Exception {\n        this"
  verdict: AC
a set of the boards on the path:
  drill: dls
  edits:
    "private int width;": "int width; Set<String> onPath = new HashSet<>();"
    "!undoesLast(move)": "onPath.add(Arrays.toString(next))"
    "path.setLength(": "onPath.remove(Arrays.toString(next)); path.setLength("
    '"lurd"': '"LURD"'
  verdict: AC
moves undone, and caught by the memory of failures:
  drill: iddfs+
  edits: {" && !undoesLast(move)": ""}
  verdict: AC
the worst order among equal f:
  drill: astar
  edits: {"Node::h": "Node::g"}
  verdict: AC
