package lightsout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which tiles of a grid a press reaches, relative to the pressed tile. */
public final class PressPattern {
  /** The tile and its four neighbours: the classic rule. */
  public static final PressPattern PLUS = picture("plus", "010/111/010");

  /** The four neighbours, without the tile itself. */
  public static final PressPattern NEIGHBOURS = picture("neighbours", "010/101/010");

  /** The tile and its four diagonal neighbours. */
  public static final PressPattern X = picture("x", "101/010/101");

  /** The 3×3 block around the tile. */
  public static final PressPattern KING = picture("king", "111/111/111");

  /** The tile and those a knight's move away. */
  public static final PressPattern KNIGHT = picture("knight", "01010/10001/00100/10001/01010");

  /** The tile's whole row and column. */
  public static final PressPattern ROW_COLUMN = new PressPattern("row-column", null);

  private final String text;

  /** Pairs of rows down and columns right, in reading order; null for the whole row and column. */
  private final int @Nullable [] offsets;

  private PressPattern(String text, int @Nullable [] offsets) {
    this.text = text;
    this.offsets = offsets;
  }

  /** {@return the patterns that have a name} */
  public static List<PressPattern> named() {
    return List.of(PLUS, NEIGHBOURS, X, KING, KNIGHT, ROW_COLUMN);
  }

  /**
   * {@return the pattern with this name or picture}
   *
   * @param text a name such as {@code king}, or rows of 0 and 1 apart by slashes, with odd sides
   *     and centred on the pressed tile, such as {@code 010/011/000}
   */
  public static PressPattern parse(String text) {
    String plain = text.strip().toLowerCase(Locale.ROOT).replace("neighbors", "neighbours");
    for (PressPattern pattern : named()) {
      if (pattern.text.equals(plain)) {
        return pattern;
      }
    }
    if (plain.isEmpty() || !plain.chars().allMatch(c -> c == '0' || c == '1' || c == '/')) {
      throw new BadInputException(
          "a press pattern is one of "
              + named().toString().replace("[", "").replace("]", "")
              + ", or a picture of 0 and 1 such as 010/011/000");
    }
    PressPattern drawn = picture(plain, plain);
    return named().contains(drawn) ? named().get(named().indexOf(drawn)) : drawn;
  }

  private static PressPattern picture(String text, String picture) {
    List<String> rows = new ArrayList<>();
    for (int from = 0, to; from < picture.length(); from = to + 1) {
      to = picture.indexOf('/', from) < 0 ? picture.length() : picture.indexOf('/', from);
      rows.add(picture.substring(from, to));
    }
    int width = rows.get(0).length();
    int[] offsets = new int[2 * picture.length()];
    int count = 0;
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length() != width || width % 2 == 0 || rows.size() % 2 == 0) {
        throw new BadInputException(
            "a press pattern's picture needs an odd number of rows, all of one odd length, so that"
                + " the pressed tile is its centre, as in 010/011/000");
      }
      for (int column = 0; column < width; column++) {
        if (rows.get(row).charAt(column) == '1') {
          offsets[count++] = row - rows.size() / 2;
          offsets[count++] = column - width / 2;
        }
      }
    }
    return new PressPattern(text, Arrays.copyOf(offsets, count));
  }

  /** The most tiles that one press reaches on a grid of this size. */
  long reach(int rows, int columns) {
    return offsets == null ? rows - 1L + columns : offsets.length / 2;
  }

  /** The tiles that a press reaches, ascending and each once. */
  long[] reached(int rows, int columns, boolean wrapped, long tile) {
    long row = tile / columns;
    long column = tile % columns;
    long[] tiles = new long[(int) reach(rows, columns)];
    int count = 0;
    if (offsets == null) {
      for (long r = 0; r < rows; r++) {
        for (long c = r == row ? 0 : column; c < (r == row ? columns : column + 1); c++) {
          tiles[count++] = r * columns + c;
        }
      }
      return tiles;
    }
    boolean crossed = false;
    for (int i = 0; i < offsets.length; i += 2) {
      long r = row + offsets[i];
      long c = column + offsets[i + 1];
      if (r >= 0 && r < rows && c >= 0 && c < columns) {
        tiles[count++] = r * columns + c;
      } else if (wrapped) {
        tiles[count++] = (r % rows + rows) % rows * columns + (c % columns + columns) % columns;
        crossed = true;
      }
    }
    if (crossed) {
      Arrays.sort(tiles);
      count = 1;
      for (long reached : tiles) {
        if (reached != tiles[count - 1]) {
          tiles[count++] = reached;
        }
      }
    }
    return count == tiles.length ? tiles : Arrays.copyOf(tiles, count);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PressPattern that && Arrays.equals(offsets, that.offsets);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(offsets);
  }

  /** {@return the name or picture, as {@link #parse} reads it} */
  @Override
  public String toString() {
    return text;
  }
}
