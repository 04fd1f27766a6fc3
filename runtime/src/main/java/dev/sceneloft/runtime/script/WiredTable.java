package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Wire;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * A table, such as {@code params}, in which a wire reads as whatever it leads to at that moment.
 */
final class WiredTable extends LuaTable {

  /** Stands in the table for a wire. Scripts never see it. */
  static final class Socket extends LuaValue {
    private final Wire wire;
    private final Kind.Wire kind;

    Socket(Wire wire, Kind.Wire kind) {
      this.wire = wire;
      this.kind = kind;
    }

    private LuaValue follow() {
      Node node = wire.get();
      return node == null
          ? NIL
          : switch (kind.aim()) {
            case NODE -> NodeHandle.of(node);
            case SCRIPT -> ScriptHandle.of(node, kind.part());
            case COMPONENT -> ComponentHandle.of(node, kind.part());
          };
    }

    @Override
    public int type() {
      return TLIGHTUSERDATA;
    }

    @Override
    public String typename() {
      return "wire";
    }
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
    return value instanceof Socket socket ? socket.follow() : value;
  }
}
