package lightsout.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts a failure to read or write into words. */
final class Failures {
  private Failures() {}

  static UncheckedIOException cannot(String action, Object file, IOException e) {
    return new UncheckedIOException("cannot " + action + " " + file + ": " + reason(e), e);
  }

  static String reason(IOException e) {
    if (e instanceof FileSystemException failure && failure.getReason() != null) {
      return failure.getReason();
    }
    if (e instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    return e instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(e.getMessage());
  }
}
