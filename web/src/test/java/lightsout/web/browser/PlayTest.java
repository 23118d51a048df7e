package lightsout.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PlayTest extends PageTest {
  @Test
  void anEasyGameIsWonAtParByItsHints() throws Exception {
    open("");
    click("tab-play");
    assertThat(at("#play-par")).hasText(Pattern.compile("^par [1-5]$"));
    int par = Integer.parseInt(at("#play-par").textContent().substring(4));
    for (int move = 1; move <= par; move++) {
      click("play-hint");
      assertThat(at("#board .mark")).hasCount(1);
      tap(tilesThatSay(", press").indexOf('1'));
      assertThat(at("#play-title")).containsText(move + " move");
    }
    assertThat(at("#play-title")).containsText("Solved in " + par);
    expectLit("0".repeat(25));
    expectAccessible();
    click("play-next");
    expectText("play-title", "0 moves");
  }

  @Test
  void undoRedoAndRestartOutliveAReload() {
    open("board=011/100/010");
    click("tab-play");
    assertThat(at("#play-par")).isVisible();
    click("play-mine");
    expectText("play-par", "par 7");
    tap(0, 8);
    expectLit("101/001/001");
    click("play-undo");
    expectLit("101/000/010");
    page.reload();
    expectText("play-title", "1 move");
    expectLit("101/000/010");
    click("play-redo");
    expectLit("101/001/001");
    click("play-restart");
    expectLit("011/100/010");
    expectText("play-title", "0 moves");
  }
}
