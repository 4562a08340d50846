# The driver calls the named class, although a right Solution lies beside it.
schema: 1
problem: leetcode773
solver: AStarSolution
verdict: WA
