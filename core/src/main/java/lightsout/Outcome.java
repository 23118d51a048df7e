package lightsout;

/** The answer to a puzzle, with its evidence. {@link Verifier} checks either kind. */
public sealed interface Outcome permits Solved, Unsolvable {}
