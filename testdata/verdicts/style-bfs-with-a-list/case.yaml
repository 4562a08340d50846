# A BFS that keeps its visited boards in a list: right, but far too slow for far boards.
schema: 1
tests: ["283164705 123804765", "123456780 123456780", "136502478 123456780"]
verdict: AC
