package lightsout.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static lightsout.text.Readers.reader;
import static lightsout.text.Readers.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import lightsout.BadInputException;
import lightsout.Board;
import lightsout.LightsOutException;
import lightsout.LimitException;
import lightsout.Puzzle;
import lightsout.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PbmTest {
  @ParameterizedTest
  @CsvSource({
    "1,1",
    "3,7",
    "3,8",
    "2,9",
    "5,33",
    "4,63",
    "4,64",
    "4,65",
    "3,1023",
    "3,1025",
    "300000,3",
    "1,2200000",
    "2100,1100"
  })
  void rawAgreesWithPixelByPixel(int rows, int columns) throws IOException {
    Board board = Samples.random(rows, columns, new Random(rows + columns));
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    Pbm.write(board, written);
    assertThat(written.toByteArray()).isEqualTo(pixelByPixel(board, 0));
    assertThat(read(pixelByPixel(board, 1))).isEqualTo(board);
  }

  /** The format's own definition. The bits that pad a row may be anything. */
  private static byte[] pixelByPixel(Board board, int padding) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(("P4\n" + board.columns() + " " + board.rows() + "\n").getBytes(ISO_8859_1));
    for (int row = 0; row < board.rows(); row++) {
      for (int from = 0; from < board.columns(); from += 8) {
        int pixels = 0;
        for (int column = from; column < from + 8; column++) {
          pixels = pixels << 1 | (column < board.columns() ? board.get(row, column) : padding);
        }
        out.write(pixels);
      }
    }
    return out.toByteArray();
  }

  private static Board read(byte[] bytes) throws IOException {
    return reader("").read(new ByteArrayInputStream(bytes)).puzzle().board();
  }

  @Test
  void plainMayHaveCommentsAndAnySpacing() throws IOException {
    String plain = "P1\r\n# made by hand\r\n3# wide\n 2\n0 11\n# more\n1\n00\n";
    assertThat(read(plain.getBytes(ISO_8859_1))).hasToString("011/100");
    assertThat(Puzzle.parse("\ufeff" + plain).board()).hasToString("011/100");
  }

  @Test
  void rawPixelsMayLookLikeSpacesAndComments() throws IOException {
    assertThat(read("P4 8 2\n\n#".getBytes(ISO_8859_1))).hasToString("00001010/00100011");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "P4 100000 100000¶abc|ends before",
        "P4 8 1¶ab|goes on",
        "P1 2 2 0 1 1|ends before",
        "P1 2 1 0 1 1|goes on",
        "P1 2 1 0 2|row 1, column 2",
        "P1 0 3|no width",
        "P4 3 -1|no height",
        "P4 99999999999 1|past the limit",
        "P5 2 2 255 abcd|grey or coloured"
      })
  void aFileThatDisagreesWithItsHeaderIsRefused(String file, String message) {
    assertThatThrownBy(() -> read(typed(file).getBytes(ISO_8859_1)))
        .isInstanceOf(LightsOutException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aHeaderThatWindowsEndedIsNotReadAsPixels() {
    assertThatThrownBy(() -> read("P4\r\n8 1\r\n ".getBytes(ISO_8859_1)))
        .isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @CsvSource({"'P4 1000000 1000000 ', a", "'P1 #', a", "'P1 2 2 ', ' '", "'P1 ', 0"})
  void anEndlessFileIsRefused(String start, String repeated) {
    assertThatThrownBy(() -> reader("").withMemory(1 << 28).read(Streams.endless(start, repeated)))
        .isInstanceOf(LimitException.class);
  }
}
