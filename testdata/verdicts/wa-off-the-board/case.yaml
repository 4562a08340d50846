# A move that the blank cannot make.
schema: 1
tests: ["123456708 123456780"]
verdict: WA
says: ["move 3 of 3, up, takes the blank off the board"]
