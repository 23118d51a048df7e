package lightsout.picture;

/**
 * A surface that a {@link Picture} can paint on, in the units of its width and height. Later shapes
 * cover earlier ones. Colours are 0xRRGGBB, and the paper is white.
 */
public interface Painter {
  /**
   * Fills a polygon.
   *
   * @param corners x, y, x, y and so on; one array stands for one shape, however often it is
   *     painted, and must not be changed
   * @param x added to every x
   * @param y added to every y
   * @param colour the fill
   */
  void fill(double[] corners, double x, double y, int colour);

  /**
   * Writes a line of text, centred on a point. The picture leaves 0.6 of the size for a character.
   *
   * @param text plain text, without control codes
   * @param x the middle of the line
   * @param y half-way up a digit
   * @param size the font's size
   * @param colour the ink
   */
  void write(String text, double x, double y, double size, int colour);
}
