# The class named Main inherits its main.
schema: 1
problem: acwing845
verdict: AC
