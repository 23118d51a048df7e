package lightsout.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** The checks on the page that need no browser. */
class SourcesTest {
  @Test
  void theScriptsAreWellTyped() throws Exception {
    assertThat(NodeTools.run(NodeTools.file("typescript/bin/tsc"), "--listFiles"))
        .contains("main.js", "worker.js");
  }

  @Test
  void theScriptsAndStylesAreLintFreeAndFormatted() throws Exception {
    assertThat(
            NodeTools.run(
                NodeTools.file("@biomejs/biome/bin/biome"),
                "ci",
                "--error-on-warnings",
                "--colors=off"))
        .containsPattern("Checked \\d\\d+ files");
  }

  @Test
  void theFileIsUnderOneAndAHalfMegabytes() throws Exception {
    assertThat(Files.size(Chromium.page())).isLessThan(1_500_000);
  }
}
