title: "Cantor rank and inverse"
prompt: |
  Sort all permutations of 0 to n - 1 as in a dictionary, and number them from
  0. Write rank, which gives a permutation's number, and unrank, which gives
  the permutation that has a number. n goes from 1 to 12.
hints:
  - |
    How many permutations come before all those that start with the value k?
  - |
    At place i, count the smaller values to its right. Each stands for
    (n - 1 - i)! permutations that come earlier.
  - |
    To invert it, keep the unused values in a sorted list. rank / (n - 1 - i)!
    is the index of the next one; go on with the remainder.
cost: |
  There are 479,001,600 permutations of 12 values, too many to list. Count
  those that come earlier in blocks.
follow-ups:
  - q: What does a search gain from ranks?
    a: |
      A perfect hash. The visited set of the 8-puzzle becomes 362,880 bits, about
      44 KiB, with no collisions and no objects.
  - q: How many bits does a rank take?
    a: |
      19 for nine values, so a short won't do. An int holds the ranks of up to 12
      values, and a long those of up to 20.
  - q: Can you rank in linear time?
    a: |
      Keep the unused values as bits of a word. Integer.bitCount of those below
      the present value replaces the inner loop.
