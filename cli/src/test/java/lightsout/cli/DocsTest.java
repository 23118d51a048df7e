package lightsout.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs every {@code console} block of the manual. A line that starts with {@code $} is a command,
 * and the lines after it are all that it prints. A line that is only {@code ...} stands for any
 * lines, and {@code ...} within a line for any text. A page's commands share a folder, which starts
 * with a copy of {@code examples/}.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the manual's commands are for sh")
class DocsTest {
  static final Path ROOT = Path.of("..");

  private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^\\$ ((?:.*\\\\\n)*.*)\n((?:(?!\\$ ).*\n)*+)");

  @TestFactory
  List<DynamicTest> commandsPrintWhatTheManualShows(@TempDir Path scratch) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path page : pages()) {
      Path folder = Files.createTempDirectory(scratch, "page");
      Path examples = Files.createDirectory(folder.resolve("examples"));
      for (Path example : list(ROOT.resolve("examples"))) {
        Files.copy(example, examples.resolve(example.getFileName()));
      }
      Shell shell = new Shell(folder);
      for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
        assertThat(block.group(1)).as("a console block of %s", page).startsWith("$ ");
        for (Matcher command = COMMAND.matcher(block.group(1)); command.find(); ) {
          String line = command.group(1).replace("\\\n", " ");
          String shown = command.group(2);
          String name = page + ": " + line;
          tests.add(dynamicTest(name, () -> compare(name, shown, shell.run(line))));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void compare(String name, String shown, String printed) {
    if (!matches(shown, printed)) {
      assertThat(printed).as(name).isEqualTo(shown);
    }
  }

  private static boolean matches(String shown, String printed) {
    String pattern =
        shown
            .stripTrailing()
            .lines()
            .map(
                line ->
                    line.equals("...")
                        ? "(?s:.*?)(?m:^)"
                        : Pattern.quote(line).replace("...", "\\E.*\\Q") + "\n")
            .collect(Collectors.joining());
    return printed.matches(pattern.replaceFirst("\\(\\?s:\\.\\*\\?\\)\\(\\?m:\\^\\)$", "(?s:.*)"));
  }

  @Test
  void onlyAnEllipsisIsLoose() {
    assertThat(matches("a\n...\nd\n", "a\nb\nc\nd\n")).isTrue();
    assertThat(matches("a\n...\n", "a\nb\n")).isTrue();
    assertThat(matches("a ... z\n", "a to z\n")).isTrue();
    assertThat(matches("a\n...\nd\n", "a\nbd\n")).isFalse();
    assertThat(matches("a.c\n", "abc\n")).isFalse();
    assertThat(matches("a\n", "a\nb\n")).isFalse();
  }

  @Test
  void everyExampleIsRun() throws IOException {
    String commands = Files.readString(ROOT.resolve("examples/README.md"));
    for (Path example : list(ROOT.resolve("examples"))) {
      if (!example.toString().matches(".*\\.(md|java)")) {
        assertThat(commands).containsPattern("\\$ ./lightsout .*examples/" + example.getFileName());
      }
    }
  }

  private static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(list(ROOT));
    pages.addAll(list(ROOT.resolve("docs")));
    pages.addAll(list(ROOT.resolve("examples")));
    pages.removeIf(page -> !page.toString().endsWith(".md"));
    return pages;
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
