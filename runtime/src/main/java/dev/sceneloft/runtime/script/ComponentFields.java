package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** Reads and writes the fields of a node's component from Lua. */
public final class ComponentFields {
  private ComponentFields() {}

  /** A field's value, or nil if there is none of that name. */
  static LuaValue read(Node node, Descriptor component, LuaValue key) {
    Field field = component.field(key.tojstring());
    if (field == null) {
      return LuaValue.NIL;
    }
    return field.kind().isComposite()
        ? FieldTable.of(node, component.name(), field)
        : leaf(node, field.kind(), field.in(node.data().components().fields(component.name())));
  }

  static LuaValue leaf(Node holder, Kind kind, Value value) {
    return kind instanceof Kind.Reference reference
        ? WiredTable.handleOf(holder.resolve((Ref) value), reference)
        : LuaValues.toLua(value, kind, (_, _) -> LuaValue.NIL);
  }

  /** The value to store for a write to a field of a component, or of a block of settings. */
  public static Value forWrite(Descriptor descriptor, LuaValue key, LuaValue value) {
    Field field = require(descriptor.name(), descriptor, key);
    Value plain = field.kind().isComposite() ? null : LuaValues.fromLua(value, field.kind());
    return plain != null
        ? plain
        : field.withDefaults(parse(below(descriptor.name(), key), field.kind(), value));
  }

  /** The stored form of a Lua value. An error names the path to the part that does not fit. */
  static Value parse(String path, Kind kind, LuaValue value) {
    Value stored =
        switch (value) {
          case FieldTable table when table.kind().equals(kind) -> table.value();
          case LuaTable table when kind instanceof Kind.ListOf(Kind item) ->
              parseList(path, item, table);
          case LuaTable table when kind instanceof Kind.Struct(Descriptor members) ->
              parseRecord(path, members, table);
          default -> LuaValues.fromLua(value, kind);
        };
    if (stored == null) {
      String expected = kind instanceof Kind.Reference ? "a node or nil" : kind.expected();
      throw new BadInput(path + ": " + LuaValues.wrong(expected, value).getMessage());
    }
    return stored;
  }

  private static Value parseList(String path, Kind item, LuaTable table) {
    int length = table.rawlen();
    for (LuaValue key : table.keys()) {
      if (!key.isinttype() || key.toint() < 1 || key.toint() > length) {
        throw new BadInput(path + ": it takes a list, not a table with the key " + key);
      }
    }
    return Value.list(
        IntStream.rangeClosed(1, length)
            .mapToObj(i -> parse(below(path, LuaValue.valueOf(i)), item, table.rawget(i)))
            .toList());
  }

  private static Value parseRecord(String path, Descriptor members, LuaTable table) {
    Fields.Builder fields = new Fields.Builder();
    for (LuaValue key : table.keys()) {
      Field field = require(path, members, key);
      fields.add(field.name(), parse(below(path, key), field.kind(), table.rawget(key)));
    }
    return fields.build().sorted(members.fieldNames());
  }

  static Field require(String path, Descriptor descriptor, LuaValue key) {
    Field field = descriptor.field(key.tojstring());
    if (field == null) {
      throw BadInput.unknown(path + " field", key.tojstring(), descriptor.fieldNames());
    }
    return field;
  }

  static String below(String path, LuaValue key) {
    return key.isinttype() ? path + "[" + key + "]" : path + "." + key;
  }

  /**
   * The names of the fields through which a script reaches further than {@link Isolation} follows:
   * a reference leads to another node, and a table writes to its component.
   */
  static Set<String> serialNames(Registry registry) {
    return registry.all().stream()
        .flatMap(component -> component.fields().stream())
        .filter(field -> field.kind().isComposite() || field.kind() instanceof Kind.Reference)
        .map(Field::name)
        .collect(Collectors.toSet());
  }
}
