package lightsout;

/** The input makes sense, but is past a stated limit or needs more memory than there is. */
public final class LimitException extends LightsOutException {
  private static final long serialVersionUID = 1L;

  /**
   * Makes the refusal.
   *
   * @param message the limit, and what the input would need
   */
  public LimitException(String message) {
    super(message);
  }
}
