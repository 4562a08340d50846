# A class Solution that has only a main runs by itself.
schema: 1
problem: leetcode773
verdict: AC
