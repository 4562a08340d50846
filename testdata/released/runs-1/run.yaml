schema: 1
class: puzzle.Main
arguments: [start.txt, bfs]
typed: [2, <goal digits>]
files:
  start.txt: |
    3
    <start rows>
blank: x
goal: 123804765
answer: count
answer-file: output.txt
count-line: "Moves: <count>"
unsolvable: 无解
