# A plain program that only mentions a class Solution needs no driver.
schema: 1
problem: leetcode773
verdict: AC
