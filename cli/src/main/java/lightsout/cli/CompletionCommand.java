package lightsout.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    header = "Print the script that completes commands in bash and zsh.",
    footer = {"", "Example:", "  source <(lightsout completion)"})
final class CompletionCommand implements Callable<Integer> {
  private final Terminal terminal;

  CompletionCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.println(AutoComplete.bash("lightsout", Commands.parser(terminal, "")).strip());
    return Main.DONE;
  }
}
