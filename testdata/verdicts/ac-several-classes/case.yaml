# Several top-level classes, and main in one that is not public.
schema: 1
problem: acwing845
verdict: AC
