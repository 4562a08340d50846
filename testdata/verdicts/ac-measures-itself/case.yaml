# Reads its own memory and processor time.
schema: 1
problem: poj1077
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: AC
