# Exits with a failure.
schema: 1
problem: acwing845
verdict: RE
says: ["exited with status 2"]
