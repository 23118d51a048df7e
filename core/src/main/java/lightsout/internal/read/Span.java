package lightsout.internal.read;

/** A stretch of a {@link Text}, from one offset up to another. */
record Span(int from, int to) {
  boolean isEmpty() {
    return from >= to;
  }

  Span startingAt(int offset) {
    return new Span(offset, to);
  }

  Span endingAt(int offset) {
    return new Span(from, offset);
  }
}
