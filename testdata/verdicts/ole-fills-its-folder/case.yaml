# Writes to a file without end.
schema: 1
problem: ../../sum
tests: [all]
verdict: OLE
says: ["32 MiB to files"]
