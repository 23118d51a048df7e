package lightsout.internal.search;

/** The presses in the best solution so far, and a number that no solution goes below. */
public record Bounds(long pressCount, long lowerBound) {}
