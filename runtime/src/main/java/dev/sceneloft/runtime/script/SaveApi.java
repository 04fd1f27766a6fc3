package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.luaj.vm2.LuaBoolean;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** The {@code save} table. */
final class SaveApi {
  /** The key under which a vector is stored. */
  private static final String VECTOR = "$vec3";

  private SaveApi() {}

  static Members<LuaHost> create() {
    Members<LuaHost> api =
        Members.ofTable(
            "save", "Values that last from one run to the next, in the user's data folder.");
    api.function(
        "get(key: string, default?: any): any",
        "A copy of what was stored, or the default.",
        Access.SHARED,
        (host, arguments) -> {
          Value value = host.saves().get(Args.text(arguments, 1));
          return value == null ? arguments.arg(2) : toLua(value);
        });
    api.action(
        "set(key: string, value: any)",
        "Stores a number, a string, a boolean, a vector, or a list or string-keyed table of them. Nil forgets the key.",
        Access.SHARED,
        (host, arguments) -> {
          host.world.checkUnrestricted();
          host.saves()
              .set(
                  Args.text(arguments, 1),
                  arguments.isnil(2) ? null : fromLua(PlainData.copyOf(arguments.arg(2))));
        });
    return api;
  }

  private static Value fromLua(LuaValue value) {
    return switch (value) {
      case LuaBoolean flag -> Value.of(flag.toboolean());
      case LuaNumber number when Double.isFinite(number.todouble()) -> Value.of(number.todouble());
      case LuaString text when text.raweq(LuaValue.valueOf(text.tojstring())) ->
          Value.of(text.tojstring());
      case LuaVector vector when vector.toValue().isFinite() -> Fields.of(VECTOR, vector.toValue());
      case LuaTable list when list.keyCount() == list.rawlen() ->
          Value.list(
              IntStream.rangeClosed(1, list.rawlen())
                  .mapToObj(i -> fromLua(list.rawget(i)))
                  .toList());
      case LuaTable table
          when Arrays.stream(table.keys())
              .allMatch(key -> key instanceof LuaString && !key.tojstring().equals(VECTOR)) -> {
        Fields.Builder fields = new Fields.Builder();
        Arrays.stream(table.keys())
            .forEach(key -> fields.add(key.tojstring(), fromLua(table.rawget(key))));
        yield fields.build().sorted(List.of());
      }
      default ->
          throw new BadInput(
              "this "
                  + value.typename()
                  + " cannot be saved; use finite numbers, UTF-8 text, booleans, vectors, and lists or string-keyed tables of them");
    };
  }

  private static LuaValue toLua(Value value) {
    return switch (value) {
      case Value.Bool flag -> LuaValue.valueOf(flag.value());
      case Value.Num number -> LuaValue.valueOf(number.value());
      case Value.Digits digits -> LuaValue.valueOf(Double.parseDouble(digits.value()));
      case Value.Text text -> LuaValue.valueOf(text.value());
      case Vec3 _, Value.Seq _ ->
          LuaValues.list(requireNonNull(Value.itemsOf(value)).stream().map(SaveApi::toLua));
      case Fields fields when fields.has(VECTOR) ->
          new LuaVector(fields.vector(VECTOR, Vec3.ZERO), LuaVector.Sense.DIRECTION);
      case Fields fields -> {
        LuaTable table = new LuaTable();
        fields.forEach((key, item) -> table.rawset(key, toLua(item)));
        yield table;
      }
      case Value.Null _, Ref _, Embedded _ -> LuaValue.NIL;
    };
  }
}
