package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Vec3;
import org.luaj.vm2.Varargs;

/** Reads arguments from left to right, where three numbers can stand for a vector. */
public final class VectorArguments {
  private static final Vec3 DEFAULT_COLOR = new Vec3(0.3, 1, 0.4);

  private final Varargs arguments;

  /** The index of the first argument that has not been read. */
  int next = 1;

  public VectorArguments(Varargs arguments) {
    this.arguments = arguments;
  }

  public Vec3 vector() {
    return arguments.isnumber(next)
        ? new Vec3(
            Args.number(arguments, next++),
            Args.number(arguments, next++),
            Args.number(arguments, next++))
        : LuaVector.argument(arguments, next++).toValue();
  }

  /** Exactly three numbers left are a color, not a size. */
  double size(double otherwise) {
    return arguments.narg() - next != 2 && (arguments.isnumber(next) || arguments.isnil(next))
        ? Args.number(arguments, next++, otherwise)
        : otherwise;
  }

  Vec3 color() {
    return arguments.isnil(next)
        ? DEFAULT_COLOR
        : LuaValues.fromLua(arguments.arg(next), new Kind.Color()) instanceof Vec3 color
            ? color
            : vector();
  }

  /** The index of the next argument, which then counts as read. */
  public int nextIndex() {
    return next++;
  }
}
