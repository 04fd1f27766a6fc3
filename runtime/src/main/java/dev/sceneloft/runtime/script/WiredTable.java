package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Wire;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * A table, such as {@code params}, in which a wire reads as whatever it leads to at that moment.
 */
class WiredTable extends LuaTable {
  /** Stands in the table for a value that is worked out at each read. Scripts never see it. */
  abstract static class Indirect extends LuaValue {
    abstract LuaValue follow();

    @Override
    public final int type() {
      return TLIGHTUSERDATA;
    }

    @Override
    public final String typename() {
      return "wire";
    }
  }

  /** Stands in the table for a wire. */
  static final class Socket extends Indirect {
    private final Wire wire;
    private final Kind.Reference kind;

    Socket(Wire wire, Kind.Reference kind) {
      this.wire = wire;
      this.kind = kind;
    }

    @Override
    LuaValue follow() {
      return handleOf(wire.get(), kind);
    }
  }

  /** What a reference reads as while it leads to a node, or to none. */
  static LuaValue handleOf(@Nullable Node node, Kind.Reference kind) {
    return node == null
        ? NIL
        : switch (kind.target()) {
          case NODE -> NodeHandle.of(node);
          case SCRIPT -> ScriptHandle.of(node, kind.part());
          case COMPONENT -> ComponentHandle.of(node, kind.part());
        };
  }

  /** What stands at a key, not followed. */
  final LuaValue stored(LuaValue key) {
    return super.rawget(key);
  }

  @Override
  public LuaValue rawget(int key) {
    return follow(super.rawget(key));
  }

  @Override
  public LuaValue rawget(LuaValue key) {
    return follow(super.rawget(key));
  }

  /** A wire whose target is gone still counts, so the ones after it keep their places. */
  @Override
  public int rawlen() {
    int length = 0;
    while (!super.rawget(length + 1).isnil()) {
      length++;
    }
    return length;
  }

  @Override
  public Varargs next(LuaValue key) {
    Varargs entry = super.next(key);
    while (!entry.isnil(1) && follow(entry.arg(2)).isnil()) {
      entry = super.next(entry.arg1());
    }
    return entry.isnil(1) ? NIL : varargsOf(entry.arg1(), follow(entry.arg(2)));
  }

  /** {@code ipairs} passes over lost targets, so one fallen waypoint does not end the route. */
  @Override
  public Varargs inext(LuaValue key) {
    for (int index = key.checkint() + 1; !super.rawget(index).isnil(); index++) {
      if (!rawget(index).isnil()) {
        return varargsOf(valueOf(index), rawget(index));
      }
    }
    return NONE;
  }

  private static LuaValue follow(LuaValue value) {
    return value instanceof Indirect indirect ? indirect.follow() : value;
  }
}
