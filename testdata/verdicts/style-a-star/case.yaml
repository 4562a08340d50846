# A* with a priority queue, records and lambdas.
schema: 1
tests: ["283164705 123804765", "123456780 123456780", "136502478 123456780"]
verdict: AC
