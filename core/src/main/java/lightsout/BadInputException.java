package lightsout;

/** The input is malformed, unclear, or at odds with the rules. */
public non-sealed class BadInputException extends LightsOutException {
  private static final long serialVersionUID = 1L;

  /**
   * Makes the refusal.
   *
   * @param message what is wrong, where, and what to do
   */
  public BadInputException(String message) {
    super(message);
  }
}
