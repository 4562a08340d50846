# Fast input and output through the descriptors.
schema: 1
problem: acwing845
verdict: AC
