package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Vec3;

/** A body in the physics simulation. */
@Help("Gives the node a solid shape. The node's scale applies to it.")
public record RigidBody(
    @Help(
            "Dynamic bodies fall and are pushed; kinematic ones are moved by scripts; static ones stay.")
        Mode mode,
    @Help("A mesh shape is that of the node's Mesh or, with none, of the model below it.")
        Shape shape,
    @Help("The whole size of a box.") @Range(unit = "m") @ShowIf(field = "shape", is = "box")
        Vec3 size,
    @Help("Of a sphere or a capsule.")
        @Range(min = 0.001, unit = "m")
        @ShowIf(
            field = "shape",
            is = {"sphere", "capsule"})
        double radius,
    @Help("The whole height of a capsule.")
        @Range(min = 0.001, unit = "m")
        @ShowIf(field = "shape", is = "capsule")
        double height,
    @Help("Of a dynamic body.")
        @Range(min = 0.001, unit = "kg")
        @ShowIf(field = "mode", is = "dynamic")
        double mass,
    @Help("0 slides freely. Two bodies' values are multiplied.")
        @Range(min = 0, max = 10)
        @ShowIf(field = "trigger", is = "false")
        double friction,
    @Help("1 bounces without loss. Two bodies' values are multiplied.")
        @Range(min = 0, max = 1)
        @ShowIf(field = "trigger", is = "false")
        double restitution,
    @Help("Whether gravity pulls it.") @ShowIf(field = "mode", is = "dynamic") boolean gravity,
    @Help("A trigger reports what enters it, and stops nothing.") boolean trigger,
    @Help("Only scripts can turn it.") @ShowIf(field = "mode", is = "dynamic")
        boolean lockRotation) {
  public static final ComponentType<RigidBody> TYPE = new ComponentType<>(RigidBody.class);

  /** What moves a body. */
  public enum Mode {
    DYNAMIC,
    KINEMATIC,
    STATIC
  }

  /** The outline of a body. */
  public enum Shape {
    BOX,
    SPHERE,
    CAPSULE,
    MESH
  }

  public RigidBody() {
    this(Mode.DYNAMIC, Shape.BOX, Vec3.ONE, 0.5, 2, 1, 0.5, 0, true, false, false);
  }
}
