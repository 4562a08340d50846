# Reflection into the submission's own classes.
schema: 1
problem: acwing845
verdict: AC
