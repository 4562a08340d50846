# Reads past the end of its input.
schema: 1
problem: acwing845
verdict: RE
says: ["read past the end of its input"]
