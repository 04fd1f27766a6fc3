package dev.sceneloft.workspace.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.geometry.Heightfield;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BrushTest {
  private static final Vector3d MIDDLE = new Vector3d();

  @Test
  void eachBrushDoesItsWorkAndOnlyWithinItsRadius() {
    Heightfield before =
        Heightfield.of(
            129, (x, z) -> (x * 7 + z * z) % 17 / 8.0, (_, _) -> Heightfield.FIRST_LAYER);
    Function<Brush.Action, Heightfield> after =
        action -> new Brush(action, 5, 1, 2).apply(before, MIDDLE, 40, 0.1);
    assertThat(after.apply(Brush.Action.RAISE).height(64, 64)).isGreaterThan(before.height(64, 64));
    assertThat(after.apply(Brush.Action.LOWER).height(64, 64)).isLessThan(before.height(64, 64));
    assertThat(after.apply(Brush.Action.FLATTEN).height(64, 64)).isEqualTo(40);
    assertThat(after.apply(Brush.Action.PAINT).paint(64, 64)).isEqualTo(0xff0000);
    Heightfield spike = Heightfield.DEFAULT.with(64, 64, 64, 64, (_, _) -> 8, before::paint);
    Heightfield smooth = new Brush(Brush.Action.SMOOTH, 5, 1, 0).apply(spike, MIDDLE, 0, 0.02);
    assertThat(List.of(smooth.height(64, 64), smooth.height(63, 64)))
        .allMatch(height -> height > 0 && height < 8);
    assertThat(Arrays.stream(Brush.Action.values()).map(after))
        .allMatch(field ->
            field.height(69, 64) == before.height(69, 64)
                && field.paint(64, 59) == Heightfield.FIRST_LAYER);
  }
}
