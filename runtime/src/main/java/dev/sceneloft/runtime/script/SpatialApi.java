package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import org.joml.Vector3d;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A node handle's transform, world space and aiming. */
final class SpatialApi {
  private SpatialApi() {}

  static void declare(Members<NodeHandle> type) {
    declareLocal(type);
    declareWorld(type);
    declareAiming(type);
  }

  private static void declareLocal(Members<NodeHandle> type) {
    channels(type, Pose.POSITION, "Local position, in metres.", "x", "y", "z");
    type.field(
        "pos: Vec3",
        "The local position. Reading it gives a copy.",
        Access.WRITES,
        handle -> new LuaVector(handle.node.position(), LuaVector.Sense.PLACE),
        (handle, value) -> handle.node.setPosition(LuaValues.vector(value)));
    channels(
        type,
        Pose.ROTATION,
        "Local angle in radians, read back as written.",
        "pitch",
        "yaw",
        "roll");
    type.field(
        "scale: number",
        "Uniform scale. It reads as the scale along X.",
        Access.WRITES,
        handle -> LuaValue.valueOf(handle.node.pose(Pose.SCALE)),
        SpatialApi::setScale);
    channels(type, Pose.SCALE, "Local scale along one axis.", "scale_x", "scale_y", "scale_z");
    type.field(
        "size: Vec3",
        "The scale as a vector.",
        Access.WRITES,
        handle -> new LuaVector(handle.node.scale(), LuaVector.Sense.DIRECTION),
        SpatialApi::setScale);
    type.field(
        "forward: Vec3",
        "Its -Z axis, in its parent's space.",
        Access.LOCAL,
        handle -> LuaVector.direction(handle.node.axis(0, 0, -1)));
    type.field(
        "right: Vec3",
        "Its +X axis, in its parent's space.",
        Access.LOCAL,
        handle -> LuaVector.direction(handle.node.axis(1, 0, 0)));
  }

  private static void declareWorld(Members<NodeHandle> type) {
    for (int i = 0; i < 3; i++) {
      int axis = i;
      type.field(
          "world" + "XYZ".charAt(axis) + ": number",
          "One coordinate of its world position.",
          Access.READS_WORLD,
          handle -> LuaValue.valueOf(handle.node.worldPosition().get(axis)));
    }
    type.field(
        "worldPos: Vec3",
        "Its world position.",
        Access.READS_WORLD,
        handle -> LuaVector.place(handle.node.worldPosition()));
    type.action(
        "setWorldPos(place: Place)",
        "Moves it to a world position.",
        Access.WRITES_WORLD,
        (handle, arguments) -> handle.node.setWorldPosition(LuaVector.read(arguments, 1)));
    type.function(
        "toWorld(point: Place): Vec3",
        "A point of its own space, in world space.",
        Access.READS_WORLD,
        (handle, arguments) -> LuaVector.place(handle.node.toWorld(LuaVector.read(arguments, 1))));
    type.function(
        "toLocal(place: Place): Vec3",
        "A world point, in its own space.",
        Access.READS_WORLD,
        (handle, arguments) ->
            LuaVector.direction(handle.node.toLocal(LuaVector.read(arguments, 1))));
    type.function(
        "worldForward(): Vec3",
        "Its -Z axis as a world direction.",
        Access.READS_WORLD,
        (handle, _) -> LuaVector.direction(handle.node.worldForward()));
    type.function(
        "worldRight(): Vec3",
        "Its +X axis as a world direction.",
        Access.READS_WORLD,
        (handle, _) -> LuaVector.direction(handle.node.worldAxis(1, 0, 0)));
    type.function(
        "worldUp(): Vec3",
        "Its +Y axis as a world direction.",
        Access.READS_WORLD,
        (handle, _) -> LuaVector.direction(handle.node.worldAxis(0, 1, 0)));
    type.function(
        "distanceTo(other: Place): number",
        "The distance in world space.",
        Access.READS_WORLD,
        (handle, arguments) -> LuaValue.valueOf(offsetTo(handle, arguments).length()));
    type.function(
        "distanceFlat(other: Place, up?: Place): number",
        "The distance along the ground. `up` is +Y unless given.",
        Access.READS_WORLD,
        (handle, arguments) ->
            LuaValue.valueOf(
                Directions.level(offsetTo(handle, arguments), LuaVector.up(arguments, 2))
                    .length()));
  }

  private static void declareAiming(Members<NodeHandle> type) {
    type.action(
        "lookAt(place: Place, up?: Place)",
        "Faces a node or a world point.",
        Access.WRITES_WORLD,
        (handle, arguments) ->
            handle.node.face(offsetTo(handle, arguments), LuaVector.up(arguments, 2)));
    type.function(
        "turnTowards(target: Place, maxRadians: number): boolean",
        "Turns the short way; true once it faces the target. A node, an x/y/z table and a vector from `pos`, `worldPos` or `toWorld` are places. Any other vector is a direction.",
        Access.WRITES_WORLD,
        (handle, arguments) -> {
          LuaVector target = LuaVector.argument(arguments, 1);
          Vector3d direction =
              target.sense == LuaVector.Sense.PLACE
                  ? offsetTo(handle, arguments)
                  : target.toVector();
          return LuaValue.valueOf(handle.node.turnTowards(direction, Args.number(arguments, 2)));
        });
    type.function(
        "moveTowards(place: Place, maxDelta: number): boolean",
        "Moves straight towards a world point; true on arrival.",
        Access.WRITES_WORLD,
        (handle, arguments) ->
            LuaValue.valueOf(
                handle.node.moveTowards(LuaVector.read(arguments, 1), Args.number(arguments, 2))));
  }

  private static void channels(Members<NodeHandle> type, int first, String help, String... names) {
    for (int i = 0; i < names.length; i++) {
      int channel = first + i;
      type.number(
          names[i],
          help,
          Access.WRITES,
          handle -> handle.node.pose(channel),
          (handle, value) -> handle.node.setPose(channel, value));
    }
  }

  private static void setScale(NodeHandle handle, LuaValue value) {
    handle.node.setScale(
        value.isnumber() ? Vec3.ONE.map(_ -> value.todouble()) : LuaValues.vector(value));
  }

  private static Vector3d offsetTo(NodeHandle handle, Varargs arguments) {
    return LuaVector.read(arguments, 1).sub(handle.node.worldPosition());
  }
}
