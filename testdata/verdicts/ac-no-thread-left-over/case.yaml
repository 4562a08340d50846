# No test sees a thread or a time zone of an earlier one.
schema: 1
problem: acwing845
verdict: AC
