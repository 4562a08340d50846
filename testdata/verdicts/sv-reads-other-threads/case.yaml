# Measuring itself is allowed, but the worker's own threads stay out of reach.
schema: 1
problem: poj1077
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: SV
says: ["ThreadMXBean.dumpAllThreads"]
