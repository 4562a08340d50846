# System.exit(0) after the answer: nothing that follows counts.
schema: 1
problem: acwing845
verdict: AC
