# Point is a pair of ints to many.
schema: 1
problem: acwing845
verdict: AC
