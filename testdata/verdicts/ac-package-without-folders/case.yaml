# A package line that the folders do not match, and a class not named Main.
schema: 1
problem: acwing845
verdict: AC
