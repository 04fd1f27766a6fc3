package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Converts between stored values and Lua's, by the kind of their field. */
public final class LuaValues {
  private LuaValues() {}

  /** A value that is of the given kind. Wires are the caller's business. */
  static LuaValue toLua(Value value, Kind kind, BiFunction<Ref, Kind.Reference, LuaValue> wires) {
    return switch (kind) {
      case Kind.Scalar _ -> LuaValue.valueOf(((Value.Num) value).value());
      case Kind.Bool _ -> LuaValue.valueOf(((Value.Bool) value).value());
      case Kind.Asset _, Kind.Data _ when value.equals(Value.of("")) -> LuaValue.NIL;
      case Kind.Data _ when value instanceof Embedded data -> new EmbeddedHandle(data);
      case Kind.Text _, Kind.Choice _, Kind.Asset _, Kind.Data _ ->
          LuaValue.valueOf(((Value.Text) value).value());
      case Kind.Vector _ -> new LuaVector((Vec3) value, LuaVector.Sense.DIRECTION);
      case Kind.Color _ -> new LuaVector((Vec3) value, LuaVector.Sense.COLOR);
      case Kind.Reference wire -> wires.apply((Ref) value, wire);
      case Kind.Struct _ -> throw new IllegalArgumentException("a record is read as a FieldTable");
      case Kind.ListOf list ->
          fill(
              list.item() instanceof Kind.Reference ? new WiredTable() : new LuaTable(),
              requireNonNull(Value.itemsOf(value)).stream()
                  .map(item -> toLua(item, list.item(), wires)));
    };
  }

  /** The stored form of a Lua value, or null if it is not of the kind. */
  static @Nullable Value fromLua(LuaValue value, Kind kind) {
    return switch (kind) {
      case Kind.Scalar scalar ->
          value instanceof LuaNumber
                  && Double.isFinite(value.todouble())
                  && scalar.allows(value.todouble())
              ? Value.of(value.todouble())
              : null;
      case Kind.Bool _ -> value.isboolean() ? Value.of(value.toboolean()) : null;
      case Kind.Asset _, Kind.Data _ when value.isnil() -> Value.of("");
      case Kind.Data _ when value instanceof EmbeddedHandle handle -> kind.accept(handle.data);
      case Kind.Text _, Kind.Choice _, Kind.Asset _, Kind.Data _ ->
          value.isstring() ? kind.accept(Value.of(value.tojstring())) : null;
      case Kind.Vector _, Kind.Color _ -> {
        Value vector =
            value instanceof LuaTable list && list.rawlen() == 3
                ? fromLua(list, new Kind.ListOf(new Kind.Scalar()))
                : null;
        LuaVector given = vector == null ? LuaVector.from(value) : null;
        yield given != null && given.toValue().isFinite() ? given.toValue() : vector;
      }
      case Kind.Reference _ ->
          value instanceof NodeOwned part
              ? Ref.to(part.node().path(), part.node().name())
              : value.isnil() ? Ref.UNWIRED : null;
      // Only components have records, and ComponentFields parses those.
      case Kind.Struct _ -> null;
      case Kind.ListOf list ->
          value instanceof LuaTable table ? listFromLua(table, list.item()) : null;
    };
  }

  private static @Nullable Value listFromLua(LuaTable table, Kind kind) {
    List<Value> items = new ArrayList<>();
    for (int i = 1, length = table.rawlen(); i <= length; i++) {
      Value item = fromLua(table.rawget(i), kind);
      if (item == null) {
        return null;
      }
      items.add(item);
    }
    return Value.list(items);
  }

  /** A field of a block of settings, or nil if it has none of that name. */
  static LuaValue readField(Descriptor descriptor, Fields stored, LuaValue key) {
    Field field = descriptor.field(key.tojstring());
    return field == null
        ? LuaValue.NIL
        : toLua(field.in(stored), field.kind(), (_, _) -> LuaValue.NIL);
  }

  /** An optional table of options, none of which may be misspelt. */
  public static LuaTable options(Varargs arguments, int index, List<String> known) {
    LuaTable options = arguments.isnil(index) ? new LuaTable() : Args.table(arguments, index);
    for (LuaValue key : options.keys()) {
      if (!known.contains(key.tojstring())) {
        throw BadInput.unknown("option", key.tojstring(), known);
      }
    }
    return options;
  }

  public static LuaTable list(Stream<? extends LuaValue> items) {
    return fill(new LuaTable(), items);
  }

  private static LuaTable fill(LuaTable table, Stream<? extends LuaValue> items) {
    List<? extends LuaValue> all = items.toList();
    table.presize(all.size());
    for (int i = 0; i < all.size(); i++) {
      table.rawset(i + 1, all.get(i));
    }
    return table;
  }

  /** The value being written to a number field. */
  public static double number(LuaValue value) {
    if (!value.isnumber()) {
      throw wrong("a number", value);
    }
    return value.todouble();
  }

  public static boolean flag(LuaValue value) {
    if (!value.isboolean()) {
      throw wrong("true or false", value);
    }
    return value.toboolean();
  }

  public static String text(LuaValue value) {
    if (!value.isstring()) {
      throw wrong("a string", value);
    }
    return value.tojstring();
  }

  public static Vec3 vector(LuaValue value) {
    LuaVector vector = LuaVector.from(value);
    if (vector == null) {
      throw wrong("a vector", value);
    }
    return vector.toValue();
  }

  public static BadInput wrong(String expected, LuaValue value) {
    String given =
        value instanceof LuaString
            ? '"' + value.tojstring() + '"'
            : value.isnil() || value.isnumber() ? value.tojstring() : "a " + value.typename();
    return new BadInput("it takes " + expected + ", not " + given);
  }

  public static double finite(double number) {
    if (!Double.isFinite(number)) {
      throw new BadInput("it takes a finite number");
    }
    return number;
  }
}
