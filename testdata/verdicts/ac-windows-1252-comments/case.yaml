# Comments in Windows-1252.
schema: 1
problem: acwing845
verdict: AC
