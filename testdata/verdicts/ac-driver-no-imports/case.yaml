# Pasted from a site that imports java.util unasked.
schema: 1
problem: leetcode773
verdict: AC
