# The driver calls the named class, although a wrong Solution lies beside it.
schema: 1
problem: leetcode773
solver: AStarSolution
verdict: AC
