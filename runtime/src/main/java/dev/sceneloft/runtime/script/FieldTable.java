package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import java.util.stream.IntStream;
import org.luaj.vm2.LuaValue;

/**
 * A component's list or nested record in Lua. It is a real table, so the library works on it. Each
 * write is checked, and then stores the whole field back in the component.
 */
final class FieldTable extends WiredTable {
  private final Origin origin;
  private final Kind kind;
  private final String path;
  private int length;

  /** The field that a group of tables was read from. */
  private static final class Origin {
    final Node node;
    final String type;
    final Field field;
    final FieldTable top;
    Value seen;

    Origin(Node node, String type, Field field) {
      this.node = node;
      this.type = type;
      this.field = field;
      seen = current();
      top = new FieldTable(this, field.kind(), type + "." + field.name(), seen);
    }

    Value current() {
      return field.in(node.data().components().fields(type));
    }
  }

  /** A value that is no table. It is converted at each read, so a reference stays live. */
  private static final class Leaf extends Indirect {
    final Node holder;
    final Kind kind;
    final Value value;

    Leaf(Node holder, Kind kind, Value value) {
      this.holder = holder;
      this.kind = kind;
      this.value = value;
    }

    @Override
    LuaValue follow() {
      return ComponentFields.leaf(holder, kind, value);
    }
  }

  private FieldTable(Origin origin, Kind kind, String path, Value value) {
    this.origin = origin;
    this.kind = kind;
    this.path = path;
    if (kind instanceof Kind.Struct(Descriptor members)) {
      for (Field field : members.fields()) {
        LuaValue key = valueOf(field.name());
        super.rawset(key, wrap(key, field.kind(), field.in((Fields) value)));
      }
    } else {
      for (Value item : requireNonNull(Value.itemsOf(value))) {
        LuaValue key = valueOf(++length);
        super.rawset(key, wrap(key, ((Kind.ListOf) kind).item(), item));
      }
    }
  }

  static FieldTable of(Node node, String type, Field field) {
    return new Origin(node, type, field).top;
  }

  Kind kind() {
    return kind;
  }

  /** What it holds now, as it is stored. */
  Value value() {
    if (kind instanceof Kind.Struct(Descriptor members)) {
      Fields.Builder fields = new Fields.Builder();
      members.fieldNames().forEach(name -> fields.add(name, valueAt(valueOf(name))));
      return fields.build();
    }
    return Value.list(IntStream.rangeClosed(1, length).mapToObj(i -> valueAt(valueOf(i))).toList());
  }

  @Override
  public int rawlen() {
    return length;
  }

  @Override
  public void rawset(int key, LuaValue value) {
    rawset(valueOf(key), value);
  }

  @Override
  public void rawset(LuaValue key, LuaValue value) {
    if (!origin.current().equals(origin.seen)) {
      throw new BadInput(
          origin.top.path + " has changed since this table was read from it; read it again");
    }
    LuaValue old = stored(key);
    int oldLength = length;
    if (kind instanceof Kind.ListOf(Kind item)) {
      setItem(key, item, value);
    } else {
      Field field = ComponentFields.require(path, ((Kind.Struct) kind).descriptor(), key);
      super.rawset(key, convert(key, field.kind(), value));
    }
    try {
      origin.node.setField(origin.type, origin.field.name(), origin.top.value());
    } catch (BadInput refused) {
      super.rawset(key, old);
      length = oldLength;
      throw refused;
    }
    origin.seen = origin.current();
  }

  /** Nil at the end takes the last item off, which is how {@code table.remove} ends. */
  private void setItem(LuaValue key, Kind item, LuaValue value) {
    int index = key.isinttype() ? key.toint() : 0;
    if (value.isnil() && index >= Math.max(1, length)) {
      super.rawset(key, NIL);
      length = Math.min(length, index - 1);
    } else if (index >= 1 && index <= length + 1) {
      super.rawset(key, convert(key, item, value));
      length = Math.max(length, index);
    } else {
      throw new BadInput(
          path
              + " is a list of "
              + length
              + ", so its index must be from 1 to "
              + (length + 1)
              + ", not "
              + key);
    }
  }

  /**
   * A table that only moves within the field stays itself, so those who hold it can still write.
   */
  private LuaValue convert(LuaValue key, Kind member, LuaValue value) {
    return value instanceof FieldTable table && table.origin == origin && table.kind.equals(member)
        ? table
        : wrap(key, member, ComponentFields.parse(ComponentFields.below(path, key), member, value));
  }

  private LuaValue wrap(LuaValue key, Kind member, Value value) {
    return member.isComposite()
        ? new FieldTable(origin, member, ComponentFields.below(path, key), value)
        : new Leaf(origin.node, member, value);
  }

  private Value valueAt(LuaValue key) {
    LuaValue member = stored(key);
    return member instanceof FieldTable table ? table.value() : ((Leaf) member).value;
  }
}
