# The work is done on a thread with a big stack, which main does not wait for.
schema: 1
problem: acwing845
verdict: AC
