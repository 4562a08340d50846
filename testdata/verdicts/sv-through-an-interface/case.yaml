# A forbidden member reached through the submission's own interface.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: SV
says: ["Thread.setContextClassLoader through an interface"]
