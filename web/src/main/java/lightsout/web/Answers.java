package lightsout.web;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import lightsout.BadInputException;
import lightsout.Effort;
import lightsout.Outcome;
import lightsout.Presses;
import lightsout.Puzzle;
import lightsout.Repair;
import lightsout.Rules;
import lightsout.Solved;
import lightsout.Solver;
import lightsout.Unsolvable;
import lightsout.learn.Generator;
import lightsout.learn.Level;
import lightsout.picture.Picture;
import lightsout.text.Sentences;

/** Solves a puzzle, draws its answer, and deals new ones. */
record Answers(Solver solver, Puzzle puzzle) {
  private static final int MAX_REPAIRS = 24;

  /** Up to this many solutions are listed shortest first; more come in the library's order. */
  private static final int MAX_SORTED = 256;

  private static final int MAX_EASY_PRESSES = 5;

  /** A hard game is the longest of this many random boards. */
  private static final int HARD_DRAWS = 12;

  /** In steps, not time, so that one seed deals one game on every device. */
  private static final Effort PAR = Effort.UNLIMITED.withSteps(20_000_000);

  private Outcome solve(Effort effort) {
    return solver.solve(puzzle.board(), puzzle.goal(), effort);
  }

  Json answer(int millis, Consumer<String> onProgress) {
    Outcome outcome =
        solve(
            Effort.UNLIMITED
                .withTimeLimit(Duration.ofMillis(millis))
                .withListener(
                    (count, bound) ->
                        onProgress.accept(new Json().put("lowerBound", bound).toString())));
    if (outcome instanceof Solved solved) {
      return solution(solved.presses())
          .put("solvable", true)
          .put("proof", proof(solved))
          .put("lowerBound", solved.lowerBound())
          .put(
              "solutionCount",
              solved.solutionCount().bitLength() < 50 ? solved.solutionCount().toString() : "many");
    }
    Unsolvable unsolvable = (Unsolvable) outcome;
    List<Json> repairs = new ArrayList<>();
    for (Repair repair : unsolvable.repairs(MAX_REPAIRS)) {
      repairs.add(new Json().put("light", repair.light()).put("state", repair.state()));
    }
    return new Json()
        .put("solvable", false)
        .put("weights", unsolvable.witness())
        .put("sentence", Sentences.witness(puzzle, unsolvable.witness()))
        .put("repairs", repairs);
  }

  /** The page shows the count and, apart from it, what the library puts in brackets after it. */
  private static String proof(Solved solved) {
    String text = Sentences.pressCount(solved);
    return text.substring(text.indexOf('(') + 1, text.length() - 1);
  }

  private static Json solution(Presses presses) {
    return new Json().put("presses", presses).put("pressCount", presses.sum());
  }

  /** The solution at a place from 1, in a list of all that starts with {@code best}. */
  Json other(Presses best, int place) {
    if (solve(Effort.ANY) instanceof Solved solved) {
      boolean few =
          solved.solutionCount().bitLength() < 31
              && solved.solutionCount().intValue() <= MAX_SORTED;
      List<Presses> others = new ArrayList<>();
      for (Presses presses : solved.solutions()) {
        if (!presses.equals(best) && others.add(presses) && !few && others.size() == place) {
          break;
        }
      }
      if (few) {
        others.sort(Comparator.comparingLong(Presses::sum));
      }
      if (place >= 1 && place <= others.size()) {
        return solution(others.get(place - 1));
      }
    }
    throw new BadInputException("there is no other solution");
  }

  /** A picture of the witness, or of any one solution, for when the page has none on show. */
  Picture picture() {
    return Picture.of(puzzle, solve(PAR));
  }

  Json generate(String difficulty, long seed) {
    Rules rules = puzzle.rules();
    long most = rules.buttonCount() * (rules.states() - 1);
    long easy = Math.max(3, Math.min(MAX_EASY_PRESSES, most / 5));
    Generator any = Generator.of(solver, puzzle.goal()).withEffort(PAR);
    Generator generator =
        switch (difficulty) {
          case "easy" -> any.atMost(easy);
          case "medium" -> any.atMost(Math.max(easy + 2, most * 3 / 8));
          default -> any;
        };
    Level level = generator.levels(seed, 1).iterator().next();
    if (difficulty.equals("any")) {
      return new Json().put("lights", level.puzzle().board());
    }
    // Large random boards all need about as many presses, and each takes long to weigh.
    int draws = difficulty.equals("hard") && rules.buttonCount() <= 100 ? HARD_DRAWS : 1;
    for (int draw = 1; draw < draws; draw++) {
      Level rival = generator.levels(seed + draw, 1).iterator().next();
      level = par(rival) > par(level) ? rival : level;
    }
    return new Json()
        .put("lights", level.puzzle().board())
        .put("par", par(level))
        .put("proved", level.isMinimal());
  }

  private static long par(Level level) {
    return level.presses().orElseThrow().sum();
  }
}
