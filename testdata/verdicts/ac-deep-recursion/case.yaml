# Recursion 100,000 deep.
schema: 1
problem: acwing845
verdict: AC
