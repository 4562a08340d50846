# A table shipped as a resource.
schema: 1
problem: acwing845
verdict: AC
