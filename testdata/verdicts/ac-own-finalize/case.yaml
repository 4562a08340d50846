# A method that happens to be called finalize.
schema: 1
problem: acwing845
verdict: AC
