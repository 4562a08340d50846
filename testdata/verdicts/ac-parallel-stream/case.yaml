# The common pool keeps its threads.
schema: 1
problem: acwing845
verdict: AC
