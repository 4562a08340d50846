# Closes the standard streams.
schema: 1
problem: acwing845
verdict: AC
