# A copy that Windows made.
schema: 1
problem: acwing845
verdict: AC
says: ["spare copy: Main - Copy.java"]
