# Statics start fresh, and streams bound to them work in every test.
schema: 1
problem: acwing845
verdict: AC
