# Much garbage and little live data.
schema: 1
problem: acwing845
memory-mib: 16
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: AC
