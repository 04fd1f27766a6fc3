package dev.sceneloft.runtime.component;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.value.Vec3;

/** A visible shape. */
@Help("Draws a shape, one metre across before the node's scale.")
public record Mesh(
    @Help("The primitive to draw.") Shape shape,
    @Help("The surface colour.") @Rgb Vec3 color,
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
    this(Shape.CUBE, new Vec3(0.8, 0.8, 0.8), 0);
  }
}
