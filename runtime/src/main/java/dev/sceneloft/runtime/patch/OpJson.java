package dev.sceneloft.runtime.patch;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;

/**
 * An op as JSON, for the journal and for shared editing. It holds only what applying the op needs:
 * a decoded op knows nothing of what was there before, and so has no inverse.
 */
public final class OpJson {
  /** The key that says what a line is. */
  public static final String OP = "op";

  public static final String PATH = "path";
  public static final String VALUE = "value";

  private static final Op.Place UNKNOWN = new Op.Place("", null);

  private OpJson() {}

  public static Fields encode(Op op) {
    return switch (op) {
      case Op.Insert insert ->
          placed(line("insert", op), insert.place()).with(VALUE, insert.node().own());
      case Op.Move move -> placed(line("move", op), move.to());
      case Op.Remove _ -> line("remove", op);
      case Op.Put put ->
          line("put", op).with(PATH, Value.texts(put.path())).with(VALUE, put.after());
    };
  }

  /** It throws {@code IllegalArgumentException}, with the cause, for JSON that is no op. */
  public static Op decode(Fields json) {
    return switch (text(json, OP)) {
      case "insert" ->
          new Op.Insert(NodeData.plain(text(json, Keys.ID), json.fields(VALUE)), place(json));
      case "move" -> new Op.Move(text(json, Keys.ID), UNKNOWN, place(json));
      case "remove" -> new Op.Remove(NodeData.plain(text(json, Keys.ID), Fields.EMPTY), UNKNOWN);
      case "put" -> {
        if (json.texts(PATH).isEmpty()) {
          throw new IllegalArgumentException("a put has no path");
        }
        yield new Op.Put(json.text(Keys.ID), json.texts(PATH), null, json.get(VALUE));
      }
      default -> throw new IllegalArgumentException("not an op");
    };
  }

  private static Fields line(String name, Op op) {
    String id = op.id();
    return Fields.of(OP, Value.of(name)).with(Keys.ID, id == null ? null : Value.of(id));
  }

  private static Fields placed(Fields line, Op.Place place) {
    String after = place.after();
    return line.with(Keys.PARENT, Value.of(place.parent()))
        .with(Keys.AFTER, after == null ? null : Value.of(after));
  }

  private static Op.Place place(Fields json) {
    return new Op.Place(text(json, Keys.PARENT), json.text(Keys.AFTER));
  }

  private static String text(Fields json, String key) {
    String text = json.text(key);
    if (text == null) {
      throw new IllegalArgumentException(key + " is missing, or of the wrong type");
    }
    return text;
  }
}
