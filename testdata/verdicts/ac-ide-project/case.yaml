# A whole IDE project, zipped in a wrapper folder. The test adds .git and __MACOSX.
schema: 1
problem: acwing845
packed: zip
verdict: AC
