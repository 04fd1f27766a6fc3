package dev.sceneloft.editor.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SplitLayoutTest {
  private static final Orbit PERSPECTIVE =
      new Orbit(new Vec3(1, 2, 3), Orbit.HOME.yaw(), Orbit.HOME.pitch(), 30, false);
  private static final Orbit TOP = from(0, 1, 0);
  private static final Orbit FRONT = from(0, 0, 1);
  private static final Orbit RIGHT = from(1, 0, 0);

  private static Orbit from(double x, double y, double z) {
    return PERSPECTIVE.from(new Vector3d(x, y, z)).withOrthographic(true);
  }

  @Test
  void fourViewsHaveOneInPerspectiveAndTwoDoNotRepeat() {
    assertThat(ViewCameras.mainAmong(List.of(FRONT, TOP, FRONT, RIGHT))).isEqualTo(PERSPECTIVE);
    assertThat(ViewCameras.mainAmong(List.of(from(0, 0, -1), TOP, FRONT, RIGHT)))
        .isEqualTo(PERSPECTIVE);
    assertThat(ViewCameras.mainAmong(List.of(from(1, 1, 1), TOP, FRONT, RIGHT)))
        .isEqualTo(from(1, 1, 1).withOrthographic(false));
    assertThat(ViewCameras.mainAmong(List.of(TOP, TOP))).isEqualTo(PERSPECTIVE);
  }

  @Test
  void aMainViewThatAddsSomethingStays() {
    assertThat(ViewCameras.mainAmong(List.of(FRONT, TOP))).isEqualTo(FRONT);
    assertThat(ViewCameras.mainAmong(List.of(FRONT, TOP, PERSPECTIVE, RIGHT))).isEqualTo(FRONT);
  }

  @Test
  void aSmallViewHasASmallAxisWidgetBelowTheBars() {
    Viewpoint small = FRONT.viewpoint(430, 230);
    Viewpoint large = FRONT.viewpoint(870, 460);
    assertThat(AxisKnob.centre(large)).isEqualTo(new Vector2d(820, 50));
    assertThat(AxisKnob.discRadius(small)).isLessThan(AxisKnob.discRadius(large));
    assertThat(AxisKnob.in(small))
        .hasSize(6)
        .allMatch(knob -> knob.at().y() > 150 && knob.at().y() + AxisKnob.radius(small) < 230);
  }
}
