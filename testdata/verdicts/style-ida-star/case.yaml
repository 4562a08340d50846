# Recursive IDA* on one array, with misplaced tiles as its bound.
schema: 1
tests: ["283164705 123804765", "123456780 123456780", "136502478 123456780"]
verdict: AC
