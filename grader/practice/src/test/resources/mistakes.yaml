# Synthetic mistakes: edits of the right solutions in candidates/. "causes" has all that are named, a drill's own by
# their keys. Which are true is model-labelled.

steps start at one:
  drill: bfs-distance
  edits: {"steps = 0": "steps = 1"}
  causes: off-by-one
steps are counted for each board:
  drill: bfs-distance
  edits: {"int size = queue.size();": "int size = 1;"}
  causes: wrong-count
the size of a level is read in the loop:
  drill: bfs-distance
  edits: {"i < size": "i < queue.size()"}
  causes: wrong-count
strings are compared by identity:
  drill: bfs-distance
  edits: {"cur.equals(target)": "cur == target"}
  causes: goal-missed
nothing is marked as visited:
  drill: bfs-distance
  edits: {"visited.add(next);": ""}
  causes: no-visited-set
visited is a list:
  drill: bfs-distance
  edits: {"Set<String> visited = new HashSet<>()": "List<String> visited = new ArrayList<>()"}
  causes: slow-visited-list
only the index is checked:
  drill: bfs-distance
  edits: {"r < 0 || r >= height || c < 0 || c >= width": "r * width + c < 0 || r * width + c >= start.length"}
  causes: edge-wrap
the board is taken for square:
  drill: bfs-distance
  edits: {"height = start.length / width": "height = width"}
  causes: practice.slip.square
the steps are returned where there is no path:
  drill: bfs-distance
  edits: {"return -1;": "return steps;"}
  causes: no-unreachable-check
the path is not reversed:
  drill: bfs-path
  edits: {".reverse()": ""}
  causes: path-reversed
rows and columns have each other's letters:
  drill: bfs-path
  edits: {"{'u', 'd', 'l', 'r'}": "{'l', 'r', 'u', 'd'}"}
  causes: rows-and-columns
the start is not marked:
  drill: bfs-path
  edits: {"parent.put(Arrays.toString(start), null);": ""}
  causes: wrong-parent
the board is not copied:
  drill: bfs-path
  edits: {"cur.clone()": "cur"}
  causes: shared-array
boards are pushed:
  drill: bfs-path
  edits: {"queue.addLast(next)": "queue.push(next)"}
  causes: depth-first
the key is the array's own toString:
  drill: bfs-path
  edits: {"Arrays.toString(next)": "next.toString()", "Arrays.toString(cur)": "cur.toString()", "Arrays.toString(start)": "start.toString()"}
  causes: array-as-key
arrays are compared with equals:
  drill: bfs-path
  edits: {"Arrays.equals(cur, goal)": "cur.equals(goal)"}
  causes: goal-missed
the first row is out of bounds:
  drill: bfs-path
  edits: {"r < 0 ||": "r <= 0 ||"}
  causes: dropped-children
the limit allows one move more:
  drill: dls
  edits: {"depth >= limit": "depth > limit"}
  causes: practice.slip.limit-late
the limit is tested before the goal:
  drill: dls
  edits: {"if (Arrays.equals(board, goal)) return true;": "if (depth >= limit) return false; if (Arrays.equals(board, goal)) return true;"}
  causes: practice.slip.limit-early
a depth-limited search has a visited set:
  drill: dls
  edits: {"int[] dr =": "Set<String> seen = new HashSet<>(); int[] dr =", "int z = 0;": "if (!seen.add(Arrays.toString(board))) return false; int z = 0;"}
  causes: visited-across-depths
the letter is not taken back:
  drill: dls
  edits: {"moves.deleteCharAt(moves.length() - 1);": ""}
  causes: no-backtrack
the swap is not undone:
  drill: dls
  edits: {"swap(board, r * width + c, z);": ""}
the depth is passed with a postfix increment:
  drill: dls
  edits: {"depth + 1": "depth++"}
  causes: practice.slip.no-limit
the visited set outlives a round:
  drill: iddfs
  edits: {"int[] dr =": "Set<String> seen = new HashSet<>(); int[] dr =", "int z = 0;": "if (!seen.add(Arrays.toString(board))) return false; int z = 0;"}
  causes: visited-across-depths
the limit doubles:
  drill: iddfs
  edits: {"limit = 0; ; limit++": "limit = 1; ; limit *= 2"}
  causes: bound-jumps
the moves are static:
  drill: iddfs
  edits: {"StringBuilder moves": "static StringBuilder moves"}
  causes: leftover-state
the same move is skipped, not its opposite:
  drill: iddfs
  edits: {"(last ^ 1)": "last"}
  causes: dropped-children
the memo is compared the wrong way round:
  drill: iddfs+
  edits: {"memo.get(key) >= left": "memo.get(key) <= left"}
  causes: visited-across-depths
the memo ignores the moves that are left:
  drill: iddfs+
  edits: {" && memo.get(key) >= left": ""}
  causes: visited-across-depths
the second half is not reversed:
  drill: bidirectional
  edits: {"sb.reverse()": "sb"}
  causes: second-half
the second half's moves are not turned round:
  drill: bidirectional
  edits: {'"durl"': '"udlr"'}
  causes: second-half
a solved start is searched:
  drill: bidirectional
  edits: {'if (Arrays.equals(start, goal)) return "";': ""}
  causes: solved-start
the blank is in the estimate:
  drill: astar
  edits: {"if (board[i] == 0) continue;": "", "best.containsKey(key) && best.get(key) <= cur.g + 1": "best.containsKey(key)"}
  causes: overestimate closed-on-generation
the priority is the estimate:
  drill: astar
  edits: {"g + h;": "h;"}
  causes: cost-not-counted
the comparator is reversed:
  drill: astar
  edits: {"a.f - b.f": "b.f - a.f"}
  causes: wrong-order
a board is closed when it is made:
  drill: astar
  edits: {"best.containsKey(key) && best.get(key) <= cur.g + 1": "best.containsKey(key)"}
  causes: closed-on-generation
the estimate is the difference of the indices:
  drill: astar
  edits: {"Math.abs(i / width - j / width) + Math.abs(i % width - j % width)": "Math.abs(i - j)"}
  causes: overestimate
the next bound is not reset:
  drill: idastar
  edits: {"nextBound = Integer.MAX_VALUE;": "", "int nextBound;": "int nextBound = Integer.MAX_VALUE;"}
  causes: bound-stuck
a node at the bound is cut off:
  drill: idastar
  edits: {"f > bound": "f >= bound"}
the bounded estimate counts the blank:
  drill: idastar
  edits: {"if (board[i] == 0) continue;": ""}
  causes: overestimate

# These were written after the rules had been tuned on those above.
the goal is the usual one:
  drill: bfs-distance
  edits: {"target = encode(goal)": 'target = start.length == 9 ? "123456780" : "123450"'}
  causes: fixed-goal
the goal is tested only on children:
  drill: bfs-distance
  edits: {"if (cur.equals(target)) return steps;": "", "if (!visited.contains(next)) {": "if (next.equals(target)) return steps + 1; if (!visited.contains(next)) {"}
  causes: solved-start
the blank is looked for as the number 0:
  drill: bfs-distance
  edits: {"indexOf('0')": "indexOf(0)"}
a direction is there twice:
  drill: bfs-distance
  edits: {"{0, -1}, {0, 1}": "{0, 1}, {0, 1}"}
  causes: dropped-children
steps are counted for each child:
  drill: bfs-distance
  edits: {"steps++;": "", "queue.offer(next);": "queue.offer(next); steps++;"}
  causes: wrong-count
an edge breaks the loop:
  drill: bfs-path
  edits: {"c >= width) continue;": "c >= width) break;"}
  causes: dropped-children
the letters are the tile's:
  drill: bfs-path
  edits: {"{'u', 'd', 'l', 'r'}": "{'d', 'u', 'r', 'l'}"}
  causes: tile-moves
the letter is overwritten by a later way:
  drill: bfs-path
  edits: {"how.put(nextKey, names[k]);": "", "if (parent.containsKey(nextKey))": "how.put(nextKey, names[k]); if (parent.containsKey(nextKey))"}
  causes: wrong-parent
no path is an empty one:
  drill: bfs-path
  edits: {"return null;": 'return "";'}
  causes: no-unreachable-check
the width is taken for three:
  drill: bfs-path
  edits: {"Map<String, String> parent": "width = 3; Map<String, String> parent"}
  causes: practice.slip.square
the first child's result is returned:
  drill: dls
  edits: {"if (dfs(board, goal, width, depth + 1, limit, k)) return true;": "if (k >= 0) return dfs(board, goal, width, depth + 1, limit, k);"}
  causes: dropped-children
a child's result is ignored:
  drill: dls
  edits: {"if (dfs(board, goal, width, depth + 1, limit, k)) return true;": "dfs(board, goal, width, depth + 1, limit, k);"}
  causes: goal-missed
the first move is never up:
  drill: dls
  edits: {"limit, -1)": "limit, 1)"}
  causes: dropped-children
deepening starts at ten:
  drill: iddfs
  edits: {"limit = 0;": "limit = 10;"}
  causes: depth-first
deepening ends at twelve:
  drill: iddfs
  edits: {"limit = 0; ; limit++) {": "limit = 0; ; limit++) { if (limit > 12) return null;"}
  causes: depth-limit
the visited set is cleared for each round:
  drill: iddfs
  edits: {"int[] dr =": "Set<String> seen = new HashSet<>(); int[] dr =", "limit++) {": "limit++) { seen.clear();", "int z = 0;": "if (!seen.add(Arrays.toString(board))) return false; int z = 0;"}
  causes: visited-across-depths
the memo is static:
  drill: iddfs+
  edits: {"Map<String, Integer> memo": "static Map<String, Integer> memo"}
the halves are joined the wrong way round:
  drill: bidirectional
  edits: {"front.get(meet) + invert(back.get(meet))": "back.get(meet) + invert(front.get(meet))"}
  causes: goal-to-start
the second half is joined as it is:
  drill: bidirectional
  edits: {"invert(back.get(meet))": "back.get(meet)"}
  causes: second-half
only the first half is returned:
  drill: bidirectional
  edits: {" + invert(back.get(meet))": ""}
g never grows:
  drill: astar
  edits: {"cur.g + 1, h(next": "cur.g, h(next"}
  causes: cost-not-counted
the estimate counts misplaced tiles:
  drill: astar
  edits: {"Math.abs(i / width - j / width) + Math.abs(i % width - j % width)": "i == j ? 0 : 1"}
the estimate has no absolute values:
  drill: idastar
  edits: {"Math.abs(i / width - j / width) + Math.abs(i % width - j % width)": "(i / width - j / width) + (i % width - j % width)"}
g is not passed on:
  drill: idastar
  edits: {"g + 1, bound": "g, bound"}
  causes: practice.slip.no-limit
the bound is doubled:
  drill: idastar
  edits: {"bound = nextBound;": "bound *= 2;"}
  causes: bound-jumps
