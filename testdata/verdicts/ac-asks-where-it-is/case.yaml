# Other ways to tell a judge from home.
schema: 1
problem: acwing845
verdict: AC
