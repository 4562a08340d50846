# Chinese file, package and class names.
schema: 1
problem: acwing845
verdict: AC
