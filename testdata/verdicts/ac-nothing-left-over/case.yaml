# No test sees what an earlier one did to the JDK.
schema: 1
problem: acwing845
verdict: AC
