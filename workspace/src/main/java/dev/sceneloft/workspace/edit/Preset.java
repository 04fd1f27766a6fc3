package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.component.Camera;
import dev.sceneloft.runtime.component.Mesh;
import dev.sceneloft.runtime.component.PointLight;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the Add menu offers. */
public record Preset(String name, Fields components) {
  public static final Preset EMPTY = new Preset("Node", Fields.EMPTY);
  public static final Preset CAMERA =
      new Preset("Camera", Fields.of(Camera.TYPE.name(), Fields.EMPTY));
  public static final Preset LIGHT =
      new Preset("Point Light", Fields.of(PointLight.TYPE.name(), Fields.EMPTY));

  public static Preset of(Mesh.Shape shape) {
    String option = shape.name().toLowerCase(Locale.ROOT);
    return new Preset(
        shape.name().charAt(0) + option.substring(1),
        Fields.of(Mesh.TYPE.name(), Fields.of("shape", Value.of(option))));
  }

  public static List<Preset> all() {
    return Stream.of(
            Stream.of(EMPTY),
            Arrays.stream(Mesh.Shape.values()).map(Preset::of),
            Stream.of(CAMERA, LIGHT))
        .flatMap(presets -> presets)
        .toList();
  }
}
