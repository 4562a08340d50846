# A BFS on arrays, wrapped to serve as keys.
schema: 1
tests: ["283164705 123804765", "123456780 123456780", "136502478 123456780"]
verdict: AC
