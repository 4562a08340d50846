# Its main runs in place of its method, and its author is told why.
schema: 1
problem: leetcode773
verdict: WA
says: ["SlidingPuzzle has the method that this problem calls", "rename the class to Solution"]
