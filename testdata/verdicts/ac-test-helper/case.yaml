# A helper of the unit tests is left out with them.
schema: 1
problem: acwing845
verdict: AC
says: ["test/Checks.java"]
