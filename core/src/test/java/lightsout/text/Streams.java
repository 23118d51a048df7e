package lightsout.text;

import java.io.InputStream;

final class Streams {
  private Streams() {}

  /** A start, and then one text for ever, a few bytes at a time as a pipe may give them. */
  static InputStream endless(String start, String repeated) {
    return new InputStream() {
      private long at;

      @Override
      public int read() {
        long past = at++ - start.length();
        return past < 0
            ? start.charAt((int) at - 1)
            : repeated.charAt((int) (past % repeated.length()));
      }

      @Override
      public int read(byte[] into, int from, int wanted) {
        int count = Math.min(wanted, 7);
        for (int i = 0; i < count; i++) {
          into[from + i] = (byte) read();
        }
        return count;
      }
    };
  }
}
