# A timing line after the answer.
schema: 1
problem: acwing845
verdict: WA
says: ["took 3 ms", "belong on stderr"]
