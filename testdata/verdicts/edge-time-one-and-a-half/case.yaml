# One and a half times the limit fails.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
seconds: 0.5
verdict: TLE
says: ["time limit of 0.5 s"]
