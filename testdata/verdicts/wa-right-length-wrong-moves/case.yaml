# Where only the length is printed, a Solver's moves are still replayed.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: WA
says: ["not the goal"]
