# The program's own handler hears of an exception in main.
schema: 1
problem: acwing845
verdict: AC
