# Reflects into what isn't its own.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: SV
says: ["getDeclaredFields on java.io.PrintStream"]
