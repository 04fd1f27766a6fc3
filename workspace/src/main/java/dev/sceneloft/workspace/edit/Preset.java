package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.Locale;

/**
 * The name and the components of a new node.
 *
 * @param isGround whether it goes on the grid's plane, below whatever the view is aimed at
 * @param hovers whether it keeps clear of the surface that it is put on, as a light must
 */
public record Preset(String name, Fields components, boolean isGround, boolean hovers) {
  public static final Preset EMPTY = new Preset("Node", Fields.EMPTY);

  public Preset(String name, Fields components) {
    this(name, components, false, false);
  }

  public static Preset of(Mesh.Shape shape) {
    String option = shape.name().toLowerCase(Locale.ROOT);
    return new Preset(
        shape.name().charAt(0) + option.substring(1),
        Fields.of(Mesh.TYPE.name(), Fields.of("shape", Value.of(option))));
  }

  /** A node with one component, at its defaults. */
  public static Preset of(String name, ComponentType<?> type) {
    return new Preset(name, Fields.EMPTY).with(type, Fields.EMPTY);
  }

  public Preset with(ComponentType<?> type, Fields fields) {
    return new Preset(name, components.with(type.name(), fields), isGround, hovers);
  }

  public Preset asGround() {
    return new Preset(name, components, true, hovers);
  }

  public Preset hovering() {
    return new Preset(name, components, isGround, true);
  }
}
