# Threads that have ended are charged too.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
seconds: 0.2
verdict: TLE
says: ["time limit"]
