# A valid path where a shortest one is wanted.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: WA
says: ["takes 3 moves, but a shortest path has 1"]
