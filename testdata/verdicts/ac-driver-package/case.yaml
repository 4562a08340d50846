# Pasted without imports, below the package line that an IDE wrote.
schema: 1
problem: leetcode773
verdict: AC
