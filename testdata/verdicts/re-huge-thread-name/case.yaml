# No text of the submission's can break the worker's messages.
schema: 1
problem: acwing845
tests: ["1 2 3 4 5 6 7 x 8"]
verdict: RE
says: ["thread \"xxx"]
