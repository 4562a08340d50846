# Legal moves that end elsewhere.
schema: 1
tests: ["123456708 123456780"]
verdict: WA
says: ["the board is 123456078, not the goal"]
