# A valid path of three moves where one will do.
schema: 1
tests: ["123456708 123456780"]
verdict: PC
score: 0.3333
says: ["3 moves where 1 will do"]
