package lightsout.learn;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import lightsout.LimitException;
import lightsout.Presses;
import lightsout.Rules;
import lightsout.Solver;
import lightsout.picture.Picture;

/**
 * The facts about a set of rules, put into words and pictures. The figures are the {@link
 * Solver}'s, and cost what they cost there: classic rules need no board.
 */
public final class Analysis {
  private static final int MAX_PICTURED_PATTERNS = 256;

  private final Solver solver;

  private Analysis(Solver solver) {
    this.solver = solver;
  }

  /**
   * {@return the analysis of some rules}
   *
   * @param solver has the rules
   */
  public static Analysis of(Solver solver) {
    return new Analysis(solver);
  }

  /** {@return the number of independent buttons; empty unless the number of states is prime} */
  public OptionalLong rank() {
    OptionalLong nullity = solver.nullity();
    return nullity.isPresent()
        ? OptionalLong.of(pressable(solver.rules()) - nullity.getAsLong())
        : nullity;
  }

  /** How many buttons are neither locked nor on a hole. */
  static long pressable(Rules rules) {
    if (!rules.hasButtonsOnTiles()) {
      return rules.buttonCount() - rules.locked().length;
    }
    long count = rules.buttonCount() - rules.holes().length;
    for (long button : rules.locked()) {
      count -= rules.isHole(button) ? 0 : 1;
    }
    return count;
  }

  /** {@return {@link Solver#solutionsPerBoard} for people: {@code 1,024}, or {@code 2^80}} */
  public String solutionsText() {
    return Words.amount(solver.solutionsPerBoard(), solver.rules().states());
  }

  /** {@return {@link Solver#solvableOneIn} for people: {@code 1,024}, or {@code 2^80}} */
  public String oneInText() {
    return Words.amount(solver.solvableOneIn(), solver.rules().states());
  }

  /** {@return the rank and nullity, the share of solvable boards and their solutions, in words} */
  public List<String> sentences() {
    int states = solver.rules().states();
    boolean all = solver.solvableOneIn().equals(BigInteger.ONE);
    boolean one = solver.solutionsPerBoard().equals(BigInteger.ONE);
    OptionalLong rank = rank();
    return List.of(
        rank.isPresent()
            ? "Rank "
                + Words.number(rank.getAsLong())
                + " and nullity "
                + Words.number(solver.nullity().getAsLong())
                + "."
            : "There is no rank or nullity, since " + states + " is not prime.",
        (all ? "Every board" : "1 board in " + oneInText())
            + " is solvable, with "
            + (one ? "exactly 1 solution." : solutionsText() + " solutions each."));
  }

  /**
   * {@return a sheet of {@link Solver#quietPatterns}, or a blank board if there are none}
   *
   * @throws LimitException past {@value #MAX_PICTURED_PATTERNS} patterns, or if they are too much
   *     for one picture
   */
  public Picture picture() {
    Rules rules = solver.rules();
    List<Presses> patterns = solver.quietPatterns();
    int count = patterns.size();
    if (count > MAX_PICTURED_PATTERNS || (count > 1 && rules.buttonCount() > 1_000_000)) {
      throw new LimitException(
          count + " quiet patterns of a " + rules.layout() + " are too much for one picture");
    }
    if (count == 0) {
      return Picture.of(rules, Presses.of(rules)).withCaption("No quiet pattern");
    }
    List<Picture> frames = new ArrayList<>();
    for (Presses pattern : patterns) {
      frames.add(Picture.of(rules, pattern).withCaption("Quiet pattern " + (frames.size() + 1)));
    }
    return Picture.sheet(frames, Math.max(4, (int) Math.sqrt(count)));
  }
}
