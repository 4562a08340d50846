# Comments in GBK.
schema: 1
problem: acwing845
verdict: AC
