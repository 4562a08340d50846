# Keeps all that it makes.
schema: 1
tests: ["123456708 123456780"]
memory-mib: 32
verdict: MLE
says: ["memory limit of 32 MiB"]
