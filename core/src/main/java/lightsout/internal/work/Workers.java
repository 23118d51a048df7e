package lightsout.internal.work;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * The caller's way to run tasks side by side. A runner may also run them one after another, so a
 * task must never wait for another.
 *
 * @param count how many tasks can usefully run at once
 * @param runner runs every task of a list and returns when all have ended
 */
public record Workers(int count, Consumer<List<Runnable>> runner) {
  /** Runs everything on the calling thread. */
  public static final Workers ALONE = new Workers(1, tasks -> tasks.forEach(Runnable::run));

  /** Calls {@code task} with 0 to {@code tasks - 1}, and returns when all the calls have ended. */
  public void run(int tasks, IntConsumer task) {
    if (tasks == 1 || count == 1) {
      for (int i = 0; i < tasks; i++) {
        task.accept(i);
      }
      return;
    }
    List<Runnable> list = new ArrayList<>(tasks);
    for (int i = 0; i < tasks; i++) {
      int index = i;
      list.add(() -> task.accept(index));
    }
    runner.accept(list);
  }
}
