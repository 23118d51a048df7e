package lightsout.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.List;
import lightsout.Game;
import lightsout.Layout;
import lightsout.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeometryTest {
  static List<Layout> layouts() {
    return List.of(
        Layout.grid(2, 5),
        Layout.hexagon(1),
        Layout.hexagon(4),
        Layout.cube(2),
        Layout.ring(1),
        Layout.ring(2),
        Layout.ring(9),
        Layout.dodecahedron(),
        Layout.list(1),
        Layout.list(30));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void eachTileIsInTheDrawingAndHoldsItsOwnMarkAlone(Layout layout) {
    Geometry geometry = Geometry.of(layout);
    for (int tile = 0; tile < layout.size(); tile++) {
      double[] corners = geometry.polygon(tile);
      for (int i = 0; i < corners.length; i += 2) {
        assertThat(corners[i]).isBetween(-1e-9, geometry.width() + 1e-9);
        assertThat(corners[i + 1]).isBetween(-1e-9, geometry.height() + 1e-9);
      }
      Path2D path = path(corners);
      for (int other = 0; other < layout.size(); other++) {
        for (int angle = 0; angle < 6; angle++) {
          double x = geometry.centreX(other) + 0.4 * Math.cos(angle);
          double y = geometry.centreY(other) + 0.4 * Math.sin(angle);
          assertThat(path.contains(x, y)).isEqualTo(other == tile);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"orbix", "arrow-hard", "ring"})
  void tilesTouchExactlyWhereTheGameSaysThatTheyAreNeighbours(String game) {
    Rules rules = Game.named(game).rules();
    Geometry geometry = Geometry.of(rules.layout());
    for (int a = 0; a < rules.lightCount(); a++) {
      for (int b = 0; b < a; b++) {
        assertThat(gap(geometry.polygon(a), geometry.polygon(b)) < 0.2)
            .as("tiles %d and %d", a, b)
            .isEqualTo(Arrays.binarySearch(rules.lightsOf(a), b) >= 0);
      }
    }
  }

  @Test
  void aVastGridCostsNothing() {
    Geometry geometry = Geometry.of(Layout.grid(100_000, 200_000));
    assertThat(geometry.centreX(19_999_999_999L)).isEqualTo(199_999.5);
    assertThat(geometry.centreY(19_999_999_999L)).isEqualTo(99_999.5);
  }

  private static Path2D path(double[] corners) {
    Path2D path = new Path2D.Double();
    path.moveTo(corners[0], corners[1]);
    for (int i = 2; i < corners.length; i += 2) {
      path.lineTo(corners[i], corners[i + 1]);
    }
    return path;
  }

  private static double gap(double[] a, double[] b) {
    double gap = Double.MAX_VALUE;
    for (int i = 0; i < a.length; i += 2) {
      for (int j = 0; j < b.length; j += 2) {
        int next = (j + 2) % b.length;
        gap = Math.min(gap, Line2D.ptSegDist(b[j], b[j + 1], b[next], b[next + 1], a[i], a[i + 1]));
      }
    }
    return gap;
  }
}
