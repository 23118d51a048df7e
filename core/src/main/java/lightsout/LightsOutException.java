package lightsout;

/** A refusal. Its message is written for the user: what is wrong, where, and what to do. */
public abstract sealed class LightsOutException extends RuntimeException
    permits BadInputException, LimitException {
  private static final long serialVersionUID = 1L;

  LightsOutException(String message) {
    super(message);
  }
}
