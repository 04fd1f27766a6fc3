package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.patch.OpJson;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Op} on a scene's file, as editors send it to each other. It is applied tolerantly, to a
 * tree that others may have changed. A place's parent may be an id path into an instance, and a
 * sibling that is not there means last.
 *
 * @param guard on an op that takes another back: what must still stand, or else someone has changed
 *     it since. That is the digest of a put's value or of a removed node, or a moved node's parent.
 * @param wired on a remove that takes an insert back: the nodes that were wired to it from the
 *     start
 * @param stroke on a put of {@link Paintable} data: what it changed, so that two people's add up
 */
record SharedOp(Op op, @Nullable Value guard, List<String> wired, @Nullable Fields stroke) {
  private static final String GUARD = "if";
  private static final String WIRED = "wired";
  private static final String STROKE = "stroke";

  SharedOp(Op op) {
    this(op, null, List.of(), null);
  }

  static SharedOp put(@Nullable String id, List<String> path, @Nullable Value value) {
    return new SharedOp(new Op.Put(id, path, null, value));
  }

  /** What takes back an op that has just been applied, while {@code guard} stands. */
  static SharedOp undoing(Op applied, @Nullable Value guard) {
    return new SharedOp(applied.inverse(), guard, List.of(), null);
  }

  static SharedOp decode(Fields json) {
    try {
      return new SharedOp(
          OpJson.decode(json),
          json.get(GUARD),
          json.texts(WIRED),
          json.has(STROKE) ? json.fields(STROKE) : null);
    } catch (IllegalArgumentException e) {
      throw new MalformedMessage(String.valueOf(e.getMessage()));
    }
  }

  Fields encode() {
    return OpJson.encode(op)
        .with(GUARD, guard)
        .with(WIRED, wired.isEmpty() ? null : Value.texts(wired))
        .with(STROKE, stroke);
  }

  SharedOp withStroke(Fields other) {
    return new SharedOp(op, guard, wired, other);
  }
}
