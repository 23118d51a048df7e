package lightsout.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.regex.Pattern;
import lightsout.Game;
import org.junit.jupiter.api.Test;

class RulesTest extends PageTest {
  @Test
  void changingTheRulesKeepsTheLights() throws Exception {
    open("board=011/100/010");
    click("tab-rules");
    page.getByLabel("More columns").click();
    expectLit("0110/1000/0100");
    at("#wrap").check();
    at("#patterns [value=king]").click();
    choose("hole");
    tap(0);
    choose("lock");
    tap(3);
    choose("goal");
    tap(5);
    assertThat(page)
        .hasURL(
            Pattern.compile(
                "#board=0110/1000/0100&pattern=king&wrap&holes=0&locked=3&goal=0000/0100/0000$"));
    expectAccessible();
    choose("light");
    page.getByLabel("More states").click();
    expectTiles("state 1", "0110/1000/0100");

    at("#rows").fill("99999");
    at("#rows").press("Enter");
    assertThat(at("#notice")).containsText("The page takes up to 65536 tiles");
    assertThat(at("#rows")).hasValue("3");
  }

  @Test
  void everyPresetIsDrawnInItsShapeAndSolved() {
    open("");
    for (Game game : Game.all()) {
      at("#quick-game").selectOption(game.name());
      assertThat(at("#rules-summary")).containsText(game.description());
      assertThat(at("#board [data-tile]")).hasCount((int) game.rules().lightCount());
    }
    open("game=arrow-easy&board=↑↓←/↓←→/←→↑");
    assertThat(at("#board .mark")).hasText("3 2 1 2 1 1 1 1 1".split(" ", -1));
    assertThat(tile(2)).hasAccessibleName("row 1, column 3: state ←, press");
  }

  @Test
  void aWiringIsRecordedSavedAndOpenedAgain() throws Exception {
    open("board=110/");
    click("tab-rules");
    choose("wire");
    at("#wiring-apart").click();
    assertThat(at("#button-row button")).hasCount(3);
    click("wiring-clear-all");
    expectLit("000");
    click("wiring-next");
    tap(0, 1);
    expectLit("110");
    at("#wiring-name").fill("Lever");
    at("#wiring-name").press("Enter");
    assertThat(at("#button-row")).containsText("Lever");
    expectAccessible();
    String file = Files.readString(page.waitForDownload(() -> click("file-save")).path());
    assertThat(file)
        .isEqualToIgnoringWhitespace(
            "{\"lights\":[1,1,0],\"buttons\":[[],[0,1],[]],\"names\":[\"1st\",\"Lever\",\"3rd\"]}");

    at("#games [value=classic]").click();
    assertThat(at("#button-row")).isHidden();
    page.waitForFileChooser(() -> click("file-open"))
        .setFiles(
            new FilePayload(
                "puzzle.json", "application/json", file.getBytes(StandardCharsets.UTF_8)));
    expectText("answer-title", "1 press");
    assertThat(at("#button-row .marked")).hasAccessibleName("Lever press ×1");
  }
}
