schema: 1
title: "The 8-puzzle, to any goal"
goal: 123/450
input: start-and-goal
output: count-and-moves
unreachable: "-1"
boards: many
wants: ratio
limits: {seconds: 3, memory-mib: 256}
