# The same through a method reference, with a hook that flushes.
schema: 1
problem: acwing845
verdict: AC
