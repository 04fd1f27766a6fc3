package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import org.joml.Vector3d;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Vector constructors, directions and easing. */
final class MathApi {
  private MathApi() {}

  static void declare(Members<LuaHost> api) {
    api.function(
        "vec3(x?: number|Place, y?: number, z?: number): Vec3",
        "A vector: from three numbers, one number for all axes, another vector, or nothing for zero.",
        Access.LOCAL,
        (_, arguments) -> construct(arguments, LuaVector.Sense.DIRECTION));
    api.function(
        "vec2(x?: number|Place, y?: number): Vec3",
        "A vector whose Z stays zero.",
        Access.LOCAL,
        (_, arguments) -> construct(arguments, LuaVector.Sense.FLAT));
    api.function(
        "color(r: number, g: number, b: number): Vec3",
        "A color, with channels from 0 to 1. In `defaults` it gets a color picker.",
        Access.LOCAL,
        (_, arguments) -> construct(arguments, LuaVector.Sense.COLOR));
    api.function(
        "dirTo(from: Place, to: Place): Vec3",
        "The unit vector from one place to another, or zero if they are the same.",
        Access.LOCAL,
        (_, arguments) ->
            LuaVector.direction(
                Directions.unit(LuaVector.read(arguments, 2).sub(LuaVector.read(arguments, 1)))));
    api.function(
        "yawOf(direction: Place): number",
        "The yaw that faces a direction: 0 is -Z and pi/2 is -X.",
        Access.LOCAL,
        (_, arguments) -> LuaValue.valueOf(Directions.yawOf(LuaVector.read(arguments, 1))));
    api.function(
        "pitchOf(direction: Place): number",
        "The pitch that faces a direction; positive is up.",
        Access.LOCAL,
        (_, arguments) -> LuaValue.valueOf(Directions.pitchOf(LuaVector.read(arguments, 1))));
    api.function(
        "dirFromYaw(yaw: number, pitch?: number): Vec3",
        "The unit vector that these angles face.",
        Access.LOCAL,
        (_, arguments) ->
            LuaVector.direction(
                Directions.fromYaw(Args.number(arguments, 1), Args.number(arguments, 2, 0))));
    api.function(
        "lookRotation(direction: Place, up?: Place): number, number, number",
        "The yaw, pitch and roll that face a direction.",
        Access.LOCAL,
        (_, arguments) -> {
          Vec3 angles =
              Directions.look(LuaVector.read(arguments, 1), LuaVector.up(arguments, 2), 0);
          return LuaValue.varargsOf(
              LuaValue.valueOf(angles.y()),
              LuaValue.valueOf(angles.x()),
              LuaValue.valueOf(angles.z()));
        });
    api.function(
        "distance(a: Place, b: Place): number",
        "The distance between two places.",
        Access.LOCAL,
        (_, arguments) ->
            LuaValue.valueOf(LuaVector.read(arguments, 1).distance(LuaVector.read(arguments, 2))));
    api.function(
        "ease(from: number|Place, to: number|Place, rate: number, dt: number): any",
        "Closes part of the gap, the same at any frame rate: `to + (from - to) * exp(-rate * dt)`. A rate of 0 or less snaps.",
        Access.LOCAL,
        MathApi::ease);
    api.function(
        "smoothDamp(from: number|Place, to: number|Place, velocity: number|Place, smoothTime: number, dt: number): any, any",
        "Follows like a spring that does not overshoot. Gives the new value and the new velocity.",
        Access.LOCAL,
        MathApi::smoothDamp);
  }

  private static LuaValue construct(Varargs arguments, LuaVector.Sense sense) {
    if (arguments.narg() > 1) {
      return new LuaVector(
          Args.number(arguments, 1),
          Args.number(arguments, 2),
          sense == LuaVector.Sense.FLAT ? 0 : Args.number(arguments, 3),
          sense);
    }
    return new LuaVector(arguments.narg() == 0 ? new Vector3d() : blendable(arguments, 1), sense);
  }

  private static Varargs ease(LuaHost host, Varargs arguments) {
    double rate = Args.number(arguments, 3);
    double left = rate <= 0 ? 0 : Math.exp(-rate * Args.number(arguments, 4));
    Vector3d to = blendable(arguments, 2);
    return likeFirst(arguments, blendable(arguments, 1).sub(to).mul(left).add(to));
  }

  /** The exact motion of a critically damped spring, so any step is stable. */
  private static Varargs smoothDamp(LuaHost host, Varargs arguments) {
    Vector3d to = blendable(arguments, 2);
    Vector3d gap = blendable(arguments, 1).sub(to);
    Vector3d velocity = arguments.isnil(3) ? new Vector3d() : blendable(arguments, 3);
    double smoothTime = Args.number(arguments, 4);
    double dt = Args.number(arguments, 5);
    double stiffness = 2 / smoothTime;
    double decay = Math.exp(-stiffness * dt);
    Vector3d drift = new Vector3d(velocity).fma(stiffness, gap).mul(dt);
    Vector3d newGap = gap.add(drift, new Vector3d()).mul(decay);
    velocity.fma(-stiffness, drift).mul(decay);
    if (smoothTime <= 0 || newGap.dot(gap) < 0) {
      newGap.zero();
      velocity.zero();
    }
    LuaValue value = likeFirst(arguments, newGap.add(to));
    return LuaValue.varargsOf(
        value,
        value instanceof LuaVector vector
            ? new LuaVector(velocity, vector.unplaced())
            : LuaValue.valueOf(velocity.x));
  }

  /** A vector argument, or a number on every axis. */
  private static Vector3d blendable(Varargs arguments, int index) {
    return arguments.isnumber(index)
        ? new Vector3d(arguments.todouble(index))
        : LuaVector.read(arguments, index);
  }

  private static LuaValue likeFirst(Varargs arguments, Vector3d result) {
    return arguments.isnumber(1) && arguments.isnumber(2)
        ? LuaValue.valueOf(result.x)
        : LuaVector.argument(arguments, arguments.isnumber(1) ? 2 : 1).like(result);
  }
}
