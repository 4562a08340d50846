# The same, with the encoding named.
schema: 1
problem: acwing845
encoding: GBK
verdict: AC
