# A tile that knows how its window draws it.
schema: 1
problem: acwing845
verdict: AC
