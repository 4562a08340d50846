# A file that is opened only at home.
schema: 1
problem: acwing845
verdict: AC
