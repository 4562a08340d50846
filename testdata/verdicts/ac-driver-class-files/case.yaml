# The driver is compiled against class files.
schema: 1
problem: leetcode773
packed: jar
verdict: AC
