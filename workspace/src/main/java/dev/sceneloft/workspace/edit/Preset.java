package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.audio.AudioSource;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.graphics.Skybox;
import dev.sceneloft.runtime.graphics.SpotLight;
import dev.sceneloft.runtime.particles.ParticleSystem;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.ui.UiLayer;
import dev.sceneloft.runtime.ui.UiSlider;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the Add menu offers. */
public record Preset(String name, Fields components) {
  public static final Preset EMPTY = new Preset("Node", Fields.EMPTY);
  private static final Fields LABEL = Fields.of("text", Value.of("Text"));
  private static final Fields PANEL = Fields.of("panel", Value.of(0.85));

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
            Stream.of(
                with("Map Mesh", MapMesh.TYPE, Fields.EMPTY),
                with("Terrain", Terrain.TYPE, Fields.EMPTY),
                with("Camera", Camera.TYPE, Fields.EMPTY),
                with("Point Light", PointLight.TYPE, Fields.EMPTY),
                with("Spot Light", SpotLight.TYPE, Fields.EMPTY),
                with("Particles", ParticleSystem.TYPE, Fields.EMPTY),
                with("Sound", AudioSource.TYPE, Fields.EMPTY),
                with("Post Process", PostProcess.TYPE, Fields.EMPTY),
                with("Skybox", Skybox.TYPE, Fields.EMPTY),
                with("HUD Layer", UiLayer.TYPE, Fields.EMPTY),
                with("HUD Text", UiElement.TYPE, LABEL),
                with(
                    "HUD Button",
                    UiElement.TYPE,
                    LABEL.merge(PANEL).with("button", Value.of(true))),
                new Preset(
                    "HUD Bar",
                    Fields.of(UiElement.TYPE.name(), PANEL)
                        .with(UiSlider.TYPE.name(), Fields.EMPTY))))
        .flatMap(presets -> presets)
        .toList();
  }

  /** How far its shape reaches below its pivot, so that a new one can stand on a floor. */
  public double footHeight() {
    Mesh mesh = Mesh.TYPE.in(components);
    return mesh == null ? 0 : Numbers.round(Primitives.of(mesh.shape()).reach().y(), 3);
  }

  private static Preset with(String name, ComponentType<?> type, Fields fields) {
    return new Preset(name, Fields.of(type.name(), fields));
  }
}
