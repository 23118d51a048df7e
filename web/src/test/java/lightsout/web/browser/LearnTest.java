package lightsout.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import org.junit.jupiter.api.Test;

class LearnTest extends PageTest {
  @Test
  void theChaseStepsBothWaysAndPrintsWhole() throws Exception {
    open("board=011/100/010");
    click("tab-learn");
    expectText("lesson-title", "Chasing the lights");
    click("step-next");
    expectMarks("000/011/000");
    click("step-next");
    expectLit("000/000/001");
    click("step-back");
    expectLit("011/100/010");
    at("#step").press("End");
    expectText("lesson-title", "Solved");
    expectLit("000/000/000");
    expectAccessible();

    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    page.waitForFunction(
        "() => dispatchEvent(new Event('beforeprint')) && handout.children.length");
    assertThat(at("#handout svg:visible")).hasCount(7);
    assertThat(at("#tabs")).isHidden();
  }

  @Test
  void aRowOfTheMatrixAndItsTilesLightUpTogether() throws Exception {
    open("board=011/100/010");
    click("tab-learn");
    choose("elimination");
    expectText("lesson-title", "Gauss–Jordan elimination");
    click("step-next", "step-next", "step-next");
    assertThat(at("#lesson-title")).containsText("Step 3 of 9");
    assertThat(at(".matrix .picked th")).hasText("Row 1");
    assertThat(at(".matrix .picked td").first()).hasText("001 110 000");
    expectLit("001/110/000");
    expectMarks("110/000/000");
    assertThat(at(".matrix tfoot td").first()).hasText("000 101 010");
    tap(4);
    assertThat(at(".matrix .picked th")).hasText("Row 4");
    expectLit("000/000/010");
    expectAccessible();
  }

  @Test
  void theTableAndTheQuietPatternsAreForThisSize() throws Exception {
    open("");
    click("tab-learn");
    choose("table");
    assertThat(at(".chase-table tbody tr")).hasCount(8);
    at(".chase-table tbody button").getByText("10001").click();
    expectLit("00000/00000/00000/00000/10001");
    expectAccessible();
    choose("lights");
    assertThat(at("#lesson-figure button").getByText("alone")).hasCount(5);
    choose("quiet");
    assertThat(at("#lesson-figure button")).hasCount(2);
    assertThat(at("#lesson-text")).containsText("1 board in 4 is solvable");
    expectAccessible();
    at("#quick-game").selectOption("ring");
    choose("chase");
    assertThat(at("#lesson-text")).containsText("grid");
    assertThat(at("#steps")).isHidden();
  }
}
