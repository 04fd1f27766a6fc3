package dev.sceneloft.runtime.value;

import org.jspecify.annotations.Nullable;

/**
 * A reference to a node. It merges as a whole, so an override never keeps half of the old target.
 *
 * @param node the target's id path
 * @param name the target's name, used while no node has the id
 * @param scope the id path of the prefab instance that made the reference, or empty; never saved
 * @param extra unknown keys, kept for saving
 */
public record Ref(@Nullable String node, @Nullable String name, String scope, Fields extra)
    implements Value {
  public static final Ref UNWIRED = to(null, null);

  public static Ref to(@Nullable String node, @Nullable String name) {
    return new Ref(node, name, "", Fields.EMPTY);
  }

  /** The reference that an object in a file stands for, or null if it is not one. */
  public static @Nullable Ref from(Fields json) {
    String node = json.text("node");
    String name = json.text("name");
    if (node == null && name == null && !json.isEmpty()) {
      return null;
    }
    Fields extra =
        json.map((key, value) ->
            value instanceof Value.Text && (key.equals("node") || key.equals("name"))
                ? null
                : value);
    return new Ref(node, name, "", extra);
  }

  public boolean isWired() {
    return node != null || name != null;
  }

  public Ref withNode(@Nullable String newNode) {
    return new Ref(newNode, name, scope, extra);
  }

  public Ref withName(String newName) {
    return new Ref(node, newName, scope, extra);
  }

  public Ref withScope(String newScope) {
    return new Ref(node, name, newScope, extra);
  }

  /** The reference as a file holds it. */
  public Fields toFields() {
    return Fields.EMPTY
        .with("node", node == null ? null : Value.of(node))
        .with("name", name == null ? null : Value.of(name))
        .merge(extra);
  }
}
