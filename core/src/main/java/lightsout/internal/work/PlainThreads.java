package lightsout.internal.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks on threads that last for one call, so the library leaves no pool behind. WebAssembly
 * has no threads, so the web page must never reach this class.
 */
public final class PlainThreads {
  private PlainThreads() {}

  /** Runs the tasks on up to {@code count} threads, the caller's among them. */
  public static void run(int count, List<Runnable> tasks) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Runnable drain =
        () -> {
          try {
            for (int i = next.getAndIncrement(); i < tasks.size(); i = next.getAndIncrement()) {
              tasks.get(i).run();
            }
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            next.set(tasks.size());
          }
        };
    List<Thread> threads = new ArrayList<>();
    for (int i = 1; i < Math.min(count, tasks.size()); i++) {
      Thread thread = new Thread(drain, "lightsout-worker");
      thread.setDaemon(true);
      thread.start();
      threads.add(thread);
    }
    drain.run();
    threads.forEach(PlainThreads::join);
    Throwable thrown = failure.get();
    if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
    if (thrown instanceof Error error) {
      throw error;
    }
  }

  /** Waits even when interrupted, since the thread is still writing to the caller's arrays. */
  private static void join(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
