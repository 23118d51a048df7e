package lightsout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Runs a pipeline in a folder. To save starting a JVM each time, {@code ./lightsout} runs in this
 * process; any other program is left to {@code sh}.
 */
final class Shell {
  private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|[^\\s'\"|])+|\\|");

  private final Path folder;
  private int status;

  Shell(Path folder) {
    this.folder = folder;
  }

  /** What a terminal would show: the messages, and then the last program's output. */
  String run(String command) throws IOException, InterruptedException {
    StringBuilder messages = new StringBuilder();
    String data = "";
    List<String> stage = new ArrayList<>();
    for (String word : WORD.matcher(command + " |").results().map(MatchResult::group).toList()) {
      if (!word.equals("|")) {
        stage.add(word);
        continue;
      }
      Run run = stage.get(0).equals("./lightsout") ? lightsout(stage, data) : other(stage, data);
      status = run.status();
      messages.append(run.err());
      data = run.out();
      stage.clear();
    }
    return (messages + data).replace(folder + folder.getFileSystem().getSeparator(), "");
  }

  private Run lightsout(List<String> words, String piped) throws IOException {
    List<String> args = new ArrayList<>();
    String input = piped;
    Path redirect = null;
    for (int i = 1; i < words.size() && !words.get(i).startsWith("#"); i++) {
      String word = words.get(i).replaceAll("'([^']*)'|\"([^\"]*)\"", "$1$2");
      if (words.get(i).equals("<")) {
        input = Files.readString(folder.resolve(words.get(++i)));
      } else if (words.get(i).equals(">")) {
        redirect = folder.resolve(words.get(++i));
      } else {
        boolean isFile = word.matches("[\\w./-]+") && Files.isRegularFile(folder.resolve(word));
        args.add(
            isFile || words.get(i - 1).equals("--output") ? folder.resolve(word).toString() : word);
      }
    }
    Run run = Run.withInput(input, args.toArray(new String[0]));
    if (redirect == null) {
      return run;
    }
    Files.writeString(redirect, run.out());
    return new Run(run.status(), "", run.err());
  }

  private Run other(List<String> words, String input) throws IOException, InterruptedException {
    // The script goes through a file, since arguments are encoded by the locale.
    Path script =
        Files.writeString(
            folder.resolve(".script"), String.join(" ", words).replace("$?", "" + status));
    Process process =
        new ProcessBuilder("sh", script.toString())
            .directory(folder.toFile())
            .redirectInput(Files.writeString(folder.resolve(".input"), input).toFile())
            .redirectErrorStream(true)
            .start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, "");
  }
}
