package lightsout.picture;

/** A rectangle of a picture, which paints itself from its top left corner. */
interface Figure {
  double width();

  double height();

  /** How many tiles it draws, which is what it costs. */
  long tiles();

  void paint(Pen pen);

  /** This figure with its caption, if it has one, in no less than this size. */
  default Figure withWordsAtLeast(double size) {
    return this;
  }
}
