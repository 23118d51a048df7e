package lightsout.internal.search;

import lightsout.internal.work.Budget;

/** One thread's small charges, paid to the shared budget in lumps. */
final class Tab {
  private static final long LUMP = 1 << 14;

  private final Budget budget;
  private long total;
  private long paid;
  private boolean stopped;

  Tab(Budget budget) {
    this.budget = budget;
    stopped = budget.isSpent();
  }

  /** Charges for some work, and tells whether more may follow. */
  boolean add(long steps) {
    total += steps;
    return total - paid < LUMP ? !stopped : pay();
  }

  /** Pays what is owed, and tells whether more work may follow. */
  boolean pay() {
    stopped = !budget.spend(total - paid);
    paid = total;
    return !stopped;
  }

  boolean isStopped() {
    return stopped;
  }

  /** All the steps charged so far. */
  long total() {
    return total;
  }
}
