package lightsout;

import java.util.AbstractList;
import java.util.function.IntFunction;

/** An unmodifiable list that makes an element each time it is asked for. */
final class LazyList<T> extends AbstractList<T> {
  private final int size;
  private final IntFunction<T> make;

  LazyList(int size, IntFunction<T> make) {
    this.size = size;
    this.make = make;
  }

  @Override
  public T get(int index) {
    Cells.checkIndex(index, size);
    return make.apply(index);
  }

  @Override
  public int size() {
    return size;
  }
}
