# Output without a final newline.
schema: 1
problem: acwing845
verdict: AC
