package lightsout.internal.work;

/** The heap that a piece of work may fill. */
public interface Memory {
  /** The whole allowance. */
  long bytes();

  /** Refuses the work, by throwing, if it needs more than the allowance. */
  void require(long needed);
}
