# Any path is right, so a solved board may be left and returned to.
schema: 1
problem: poj1077
tests: ["1 2 3 4 5 6 7 8 x", "1 2 3 4 5 6 7 x 8"]
verdict: AC
