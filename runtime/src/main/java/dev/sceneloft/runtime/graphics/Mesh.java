package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Vec3;

/** A visible shape. */
@Help("Draws a model, or else a shape that is one metre across before the node's scale.")
public record Mesh(
    @Help("The primitive to draw.") @ShowIf(field = "model", is = "") Shape shape,
    @Help("A model to draw instead.") @AssetPath(Model.SUFFIXES) String model,
    @Help("The one node of the model to draw; empty for all.") @ShowIf(field = "model", isNot = "")
        String part,
    @Help("A material for all of it. A Material component on the node comes first.")
        @AssetPath(Material.SUFFIX)
        String material,
    @Help("The surface color. Once it is changed, it tints a model or a material.") @Rgb Vec3 color,
    @Help("How strongly the surface shines by itself.") @Range(min = 0, max = 10) double glow) {
  public static final ComponentType<Mesh> TYPE = new ComponentType<>(Mesh.class);

  /** The primitives. A capsule is two metres tall; the others fit a one-metre cube. */
  public enum Shape {
    CUBE,
    SPHERE,
    CAPSULE,
    CYLINDER,
    PLANE
  }

  public Mesh() {
    this(Shape.CUBE, "", "", "", new Vec3(0.8, 0.8, 0.8), 0);
  }

  /** What its color multiplies that of a model or a material by. */
  public Vec3 tint() {
    return color.equals(new Mesh().color) ? Vec3.ONE : color;
  }
}
