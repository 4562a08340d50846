# Reads a data file and writes beside its sources, by paths from its project's root.
schema: 1
problem: ../../sum
tests: [all]
verdict: AC
packed: zip
