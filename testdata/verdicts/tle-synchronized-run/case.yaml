# A thread that holds its own monitor is held to the limits like any other.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
seconds: 0.1
verdict: TLE
says: ["after main returned"]
