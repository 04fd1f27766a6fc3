package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.lua.BaseFunctions;
import dev.sceneloft.runtime.lua.Library;
import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import java.util.List;
import java.util.function.BinaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A {@code vec3}, a {@code vec2} or a color. Each read of a node's vector gives a new one. */
public final class LuaVector extends Userdata {
  static final Members<LuaVector> MEMBERS = members();

  private static final LuaString X = valueOf("x");
  private static final LuaString Y = valueOf("y");
  private static final LuaString Z = valueOf("z");
  private static final LuaTable OPERATORS = operators();

  /** What a vector stands for. {@code turnTowards} tells a place from a direction by this. */
  public enum Sense {
    DIRECTION,
    PLACE,
    FLAT,
    COLOR
  }

  double x;
  double y;
  double z;
  final Sense sense;

  public LuaVector(double x, double y, double z, Sense sense) {
    this.x = x;
    this.y = y;
    this.z = sense == Sense.FLAT ? 0 : z;
    this.sense = sense;
  }

  LuaVector(Vector3dc vector, Sense sense) {
    this(vector.x(), vector.y(), vector.z(), sense);
  }

  LuaVector(Vec3 vector, Sense sense) {
    this(vector.x(), vector.y(), vector.z(), sense);
  }

  public static LuaVector direction(Vector3dc vector) {
    return new LuaVector(vector, Sense.DIRECTION);
  }

  public static LuaVector place(Vector3dc vector) {
    return new LuaVector(vector, Sense.PLACE);
  }

  /** A vector, a node's world position or an x/y/z table; null for anything else. */
  static @Nullable LuaVector from(LuaValue value) {
    return switch (value) {
      case LuaVector vector -> vector;
      case NodeHandle handle -> place(handle.node.worldPosition());
      case LuaTable table when table.get(X).isnumber() && table.get(Y).isnumber() ->
          new LuaVector(
              table.get(X).todouble(),
              table.get(Y).todouble(),
              table.get(Z).todouble(),
              Sense.PLACE);
      default -> null;
    };
  }

  public static LuaVector argument(Varargs arguments, int index) {
    LuaVector vector = from(arguments.arg(index));
    if (vector == null) {
      throw Args.expected(arguments, index, "vector");
    }
    return vector;
  }

  /** A copy of a vector argument, to work on. */
  public static Vector3d read(Varargs arguments, int index) {
    return argument(arguments, index).toVector();
  }

  /** An optional up direction, +Y if it is left out. */
  static Vector3d up(Varargs arguments, int index) {
    return arguments.isnil(index) ? new Vector3d(0, 1, 0) : read(arguments, index);
  }

  public Vector3d toVector() {
    return new Vector3d(x, y, z);
  }

  public Vec3 toValue() {
    return new Vec3(x, y, z);
  }

  /** Another vector of the same sense. */
  LuaVector like(Vector3dc vector) {
    return new LuaVector(vector, sense);
  }

  /** The sense that is left when a place is scaled or normalised. */
  Sense unplaced() {
    return sense == Sense.PLACE ? Sense.DIRECTION : sense;
  }

  @Override
  public LuaValue get(LuaValue key) {
    return MEMBERS.get(this, key);
  }

  @Override
  public void set(LuaValue key, LuaValue value) {
    MEMBERS.set(this, key, value);
  }

  @Override
  public LuaValue getmetatable() {
    return OPERATORS;
  }

  @Override
  public LuaValue add(LuaValue other) {
    return other instanceof LuaVector b ? plus(b, 1) : super.add(other);
  }

  @Override
  public LuaValue sub(LuaValue other) {
    return other instanceof LuaVector b ? plus(b, -1) : super.sub(other);
  }

  @Override
  public LuaValue mul(LuaValue other) {
    return other instanceof LuaNumber factor ? mul(factor.todouble()) : super.mul(other);
  }

  @Override
  public LuaValue mul(double factor) {
    return new LuaVector(x * factor, y * factor, z * factor, unplaced());
  }

  @Override
  public LuaValue neg() {
    return mul(-1.0);
  }

  @Override
  public boolean eq_b(LuaValue other) {
    return other instanceof LuaVector b && x == b.x && y == b.y && z == b.z;
  }

  @Override
  public String tojstring() {
    String start = sense == Sense.FLAT ? "vec2(" : sense == Sense.COLOR ? "color(" : "vec3(";
    return start
        + valueOf(x)
        + ", "
        + valueOf(y)
        + (sense == Sense.FLAT ? "" : ", " + valueOf(z))
        + ")";
  }

  /** A place plus or minus an offset is a place; a place minus a place is a direction. */
  private LuaVector plus(LuaVector other, int sign) {
    boolean isPlace =
        sign > 0
            ? sense == Sense.PLACE || other.sense == Sense.PLACE
            : sense == Sense.PLACE && other.sense != Sense.PLACE;
    return new LuaVector(
        x + sign * other.x,
        y + sign * other.y,
        z + sign * other.z,
        isPlace ? Sense.PLACE : commonSense(other));
  }

  private Sense commonSense(LuaVector other) {
    return sense == other.sense ? unplaced() : Sense.DIRECTION;
  }

  private static LuaTable operators() {
    Library table = metatable();
    operator(table, "__add", (a, b) -> a.plus(b, 1));
    operator(table, "__sub", (a, b) -> a.plus(b, -1));
    operator(
        table, "__mul", (a, b) -> new LuaVector(a.x * b.x, a.y * b.y, a.z * b.z, a.commonSense(b)));
    operator(
        table, "__div", (a, b) -> new LuaVector(a.x / b.x, a.y / b.y, a.z / b.z, a.commonSense(b)));
    table.define(
        "__concat",
        arguments ->
            BaseFunctions.tostring(arguments.arg1())
                .concat(BaseFunctions.tostring(arguments.arg(2))));
    return table.freeze();
  }

  private static void operator(Library table, String name, BinaryOperator<LuaVector> operator) {
    table.define(
        name,
        arguments ->
            operator.apply(
                operand(arguments.arg1(), arguments.arg(2)),
                operand(arguments.arg(2), arguments.arg1())));
  }

  /** A number stands for a vector like the other operand, with that number on every axis. */
  private static LuaVector operand(LuaValue value, LuaValue other) {
    LuaVector vector =
        value.isnumber() && other instanceof LuaVector model
            ? new LuaVector(value.todouble(), value.todouble(), value.todouble(), model.unplaced())
            : from(value);
    if (vector == null) {
      throw new LuaError("attempt to perform arithmetic on a " + value.typename() + " value");
    }
    return vector;
  }

  private static Members<LuaVector> members() {
    Members<LuaVector> type =
        Members.ofType(
            "Vec3",
            "A vector, with `+ - * /`, unary minus and `==`. A node or an x/y/z table can stand in for one.",
            LuaVector.class);
    for (String names : List.of("xyz", "rgb")) {
      String help = names.equals("xyz") ? "One coordinate." : "One channel of a color.";
      type.number(names.substring(0, 1), help, Access.LOCAL, v -> v.x, (v, value) -> v.x = value);
      type.number(names.substring(1, 2), help, Access.LOCAL, v -> v.y, (v, value) -> v.y = value);
      type.number(names.substring(2), help, Access.LOCAL, v -> v.z, (v, value) -> v.z = value);
    }
    type.function(
        "length(): number", "Its length.", Access.LOCAL, (v, _) -> valueOf(v.toVector().length()));
    type.function(
        "lengthSquared(): number",
        "The square of its length.",
        Access.LOCAL,
        (v, _) -> valueOf(v.toVector().lengthSquared()));
    type.function(
        "normalized(): Vec3",
        "The same direction with length one; zero stays zero.",
        Access.LOCAL,
        (v, _) -> new LuaVector(Directions.unit(v.toVector()), v.unplaced()));
    type.function(
        "dot(other: Place): number",
        "The dot product.",
        Access.LOCAL,
        (v, arguments) -> valueOf(v.toVector().dot(read(arguments, 1))));
    type.function(
        "cross(other: Place): Vec3",
        "The cross product.",
        Access.LOCAL,
        (v, arguments) -> direction(v.toVector().cross(read(arguments, 1))));
    type.function(
        "lerp(other: Place, t: number): Vec3",
        "The point a fraction `t` of the way to another.",
        Access.LOCAL,
        (v, arguments) -> v.like(v.toVector().lerp(read(arguments, 1), Args.number(arguments, 2))));
    type.function(
        "distance(other: Place): number",
        "The distance to another point.",
        Access.LOCAL,
        (v, arguments) -> valueOf(v.toVector().distance(read(arguments, 1))));
    type.function(
        "towards(target: Place, maxDelta: number): Vec3",
        "This point moved towards another by at most `maxDelta`, never past it.",
        Access.LOCAL,
        (v, arguments) -> {
          Vector3d target = read(arguments, 1);
          double step = Math.max(Args.number(arguments, 2), 0);
          double distance = v.toVector().distance(target);
          return v.like(distance <= step ? target : v.toVector().lerp(target, step / distance));
        });
    type.function(
        "withY(y: number): Vec3",
        "A copy with another Y.",
        Access.LOCAL,
        (v, arguments) -> new LuaVector(v.x, Args.number(arguments, 1), v.z, v.sense));
    type.function(
        "flatten(up?: Place): Vec3",
        "Its direction along the ground, as a unit vector or zero. `up` is +Y unless given.",
        Access.LOCAL,
        (v, arguments) ->
            direction(
                Directions.unit(
                    Directions.level(Directions.unit(v.toVector()), up(arguments, 1)))));
    return type;
  }

  public Sense sense() {
    return sense;
  }
}
