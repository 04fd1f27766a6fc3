package dev.sceneloft.runtime.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.script.LuaVector;
import dev.sceneloft.runtime.script.NodeHandle;
import dev.sceneloft.runtime.script.PlainData;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.luaj.vm2.LuaBoolean;
import org.luaj.vm2.LuaNil;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** Lua values in the form that crosses a network. */
final class LuaCodec {

  private static final int MAX_BYTES = 60_000;

  // The one key of a map says what it stands for.
  private static final String TABLE = "table";
  private static final String VECTOR = "vector";
  private static final String NODE = "node";
  private static final String BYTES = "bytes";
  private static final String NUMBER = "number";

  private final Network network;
  private int bytes;

  /** For one message, or one script's synced values, which share a limit on their size. */
  LuaCodec(Network network) {
    this.network = network;
  }

  Value encode(LuaValue value) {
    return encode(value, 0);
  }

  /** What is not of the form that {@link #encode} gives is nil, so no peer can make this fail. */
  LuaValue decode(Value value) {
    return switch (value) {
      case Value.Bool flag -> LuaValue.valueOf(flag.value());
      case Value.Num number -> LuaValue.valueOf(number.value());
      case Value.Text text -> LuaValue.valueOf(text.value());
      case Fields tagged when tagged.size() == 1 -> decode(tagged.key(0), tagged.value(0));
      default -> LuaValue.NIL;
    };
  }

  private LuaValue decode(String tag, Value content) {
    String text = content instanceof Value.Text words ? words.value() : "";
    List<LuaValue> items =
        requireNonNullElse(Value.itemsOf(content), List.<Value>of()).stream()
            .map(this::decode)
            .toList();
    return switch (tag) {
      case NODE -> NodeHandle.orNil(network.find(text));
      case BYTES -> LuaString.valueUsing(text.getBytes(ISO_8859_1));
      case NUMBER ->
          LuaValue.valueOf(
              text.equals("Infinity")
                  ? Double.POSITIVE_INFINITY
                  : text.equals("-Infinity") ? Double.NEGATIVE_INFINITY : Double.NaN);
      case VECTOR ->
          items.size() != 4
              ? LuaValue.NIL
              : new LuaVector(
                  items.get(0).todouble(),
                  items.get(1).todouble(),
                  items.get(2).todouble(),
                  LuaVector.Sense.values()[
                      Math.floorMod(items.get(3).toint(), LuaVector.Sense.values().length)]);
      case TABLE -> {
        LuaTable table = new LuaTable();
        for (int i = 0; i + 1 < items.size(); i += 2) {
          if (isKey(items.get(i))) {
            table.rawset(items.get(i), items.get(i + 1));
          }
        }
        yield table;
      }
      default -> LuaValue.NIL;
    };
  }

  private Value encode(LuaValue value, int depth) {
    PlainData.checkDepth(depth);
    // About what it takes as JSON.
    bytes += 8 + (value instanceof LuaString text ? text.length() : 0);
    if (bytes > MAX_BYTES) {
      throw new BadInput("more than the limit of 60,000 bytes cannot be sent at once");
    }
    return switch (value) {
      case LuaNil _ -> Value.Null.NULL;
      case LuaBoolean flag -> Value.of(flag.toboolean());
      case LuaNumber number when Double.isFinite(number.todouble()) -> Value.of(number.todouble());
      case LuaNumber number -> Fields.of(NUMBER, Value.of(Double.toString(number.todouble())));
      case LuaString text when text.raweq(LuaValue.valueOf(text.tojstring())) ->
          Value.of(text.tojstring());
      case LuaString text ->
          Fields.of(
              BYTES, Value.of(new String(text.m_bytes, text.m_offset, text.m_length, ISO_8859_1)));
      case NodeHandle handle ->
          Fields.of(NODE, Value.of(requireNonNullElse(network.keyOf(handle.node()), "")));
      case LuaVector v ->
          Fields.of(
              VECTOR,
              Value.list(
                  DoubleStream.of(
                          v.toValue().x(), v.toValue().y(), v.toValue().z(), v.sense().ordinal())
                      .mapToObj(part -> encode(LuaValue.valueOf(part), depth))
                      .toList()));
      case LuaTable table -> {
        List<Value> pairs = new ArrayList<>();
        for (LuaValue key : table.keys()) {
          if (!isKey(key)) {
            throw new BadInput("a table with a " + key.typename() + " as a key cannot be sent");
          }
          pairs.add(encode(key, depth + 1));
          pairs.add(encode(table.rawget(key), depth + 1));
        }
        yield Fields.of(TABLE, Value.list(pairs));
      }
      default -> throw PlainData.unfit(value);
    };
  }

  private static boolean isKey(LuaValue key) {
    return key instanceof LuaString
        || key instanceof LuaBoolean
        || key instanceof NodeHandle
        || (key instanceof LuaNumber && !Double.isNaN(key.todouble()));
  }
}
