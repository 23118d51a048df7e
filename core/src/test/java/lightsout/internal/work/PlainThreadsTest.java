package lightsout.internal.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;

class PlainThreadsTest {
  private final Workers workers = new Workers(3, tasks -> PlainThreads.run(3, tasks));

  @Test
  void everyTaskRunsOnceAndAnInterruptIsKept() {
    AtomicIntegerArray runs = new AtomicIntegerArray(50);
    Thread.currentThread().interrupt();
    workers.run(runs.length(), runs::incrementAndGet);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(runs).containsOnly(1);
  }

  @Test
  void tasksRunSideBySideAndTheCallerTakesOne() {
    Phaser allStarted = new Phaser(3);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    workers.run(
        3,
        task -> {
          threads.add(Thread.currentThread());
          assertThatCode(
                  () ->
                      allStarted.awaitAdvanceInterruptibly(
                          allStarted.arrive(), 1, TimeUnit.MINUTES))
              .doesNotThrowAnyException();
        });
    assertThat(threads).hasSize(3).contains(Thread.currentThread());
  }

  @Test
  void theCallerGetsWhatATaskThrew() {
    RuntimeException exception = new IllegalStateException();
    Error error = new OutOfMemoryError();
    assertThatThrownBy(
            () ->
                workers.run(
                    6,
                    i -> {
                      throw exception;
                    }))
        .isSameAs(exception);
    assertThatThrownBy(
            () ->
                workers.run(
                    6,
                    i -> {
                      throw error;
                    }))
        .isSameAs(error);
  }
}
