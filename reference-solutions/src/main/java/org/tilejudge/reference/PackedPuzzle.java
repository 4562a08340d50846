package org.tilejudge.reference;

/** A start and a goal, packed, on the grid that they share. */
record PackedPuzzle(Grid grid, long start, long goal) {}
