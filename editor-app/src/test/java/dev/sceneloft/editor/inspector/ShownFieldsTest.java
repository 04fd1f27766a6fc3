package dev.sceneloft.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.physics.RigidBody;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShownFieldsTest {
  private static List<String> shown(ComponentType<?> type, Fields stored) {
    return FieldRow.inOrder(type.descriptor()).stream()
        .filter(field -> field.isShown(stored))
        .map(Field::name)
        .toList();
  }

  @Test
  void aBodyShowsWhatItsShapeAndModeUseBelowTheBoxThatDecides() {
    assertThat(shown(RigidBody.TYPE, Fields.of("mode", Value.of("static"))))
        .containsExactly("mode", "shape", "size", "trigger", "friction", "restitution");
    assertThat(shown(RigidBody.TYPE, Fields.of("trigger", Value.of(true))))
        .containsExactly("mode", "shape", "size", "mass", "gravity", "trigger", "lockRotation");
  }

  @Test
  void anyMapShowsTilingAndAnyLightItsStrength() {
    assertThat(shown(Material.TYPE, Fields.EMPTY))
        .doesNotContain("tiling", "wrap", "emissiveStrength", "emissiveMap", "opacity");
    assertThat(
            shown(
                Material.TYPE,
                Fields.of("normalMap", Value.of("n.png")).with("emissive", Vec3.ONE)))
        .contains("tiling", "wrap", "emissiveStrength", "emissiveMap");
  }

  @Test
  void aHudElementThatFillsAndSaysNothingHasFewFields() {
    assertThat(shown(UiElement.TYPE, Fields.of("anchor", Value.of("fill"))))
        .containsExactly("anchor", "x", "y", "text", "panel", "image", "opacity", "button");
  }

  @Test
  void aSliderReachesBothEndsAndGivesRoundNumbers() {
    SliderScale share = new SliderScale(new Kind.Scalar(0, 1, ""));
    SliderScale rate = new SliderScale(new Kind.Scalar(0, 10_000, ""));
    SliderScale lifetime = new SliderScale(new Kind.Scalar(0.01, 60, "s"));

    assertThat(share.valueAt(0.3333)).isEqualTo(0.33);
    assertThat(rate.valueAt(rate.positionOf(30))).isEqualTo(30);
    assertThat(rate.positionOf(30)).isGreaterThan(0.1);
    assertThat(List.of(lifetime.valueAt(0), lifetime.valueAt(1))).containsExactly(0.01, 60.0);
    assertThat(SliderScale.suits(new Kind.Scalar(0, Double.POSITIVE_INFINITY, ""))).isFalse();
  }
}
