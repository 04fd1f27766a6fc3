package dev.sceneloft.runtime.scene;

import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is authored for one node. Immutable, and shared between the document and its games.
 *
 * <p>Overrides are stored, never worked out: {@link #own} is exactly what the open file says about
 * the node, and {@link #base} is what its prefab gives it.
 */
public final class NodeData {
  private final String id;
  private final Fields base;
  private final Fields own;
  private final @Nullable Instance instance;
  private final Fields fields;

  /** What a running game keeps for the picture, such as a clip's time: one record of each class. */
  private final List<Record> live;

  // Kept so that a scan of a large tree for scripts or wires need not open each node's fields.
  private final boolean hasScripts;
  private final boolean hasAfter;

  /** Whether a component holds a reference: 1 or -1 once asked, so loading does not pay for it. */
  private byte componentReferences;

  public NodeData(String id, Fields base, Fields own, @Nullable Instance instance) {
    this(
        id,
        base,
        own,
        instance,
        instance != null || Ids.isPath(id) ? base.merge(own) : own,
        List.of());
  }

  private NodeData(
      String id,
      Fields base,
      Fields own,
      @Nullable Instance instance,
      Fields fields,
      List<Record> live) {
    this.live = live;
    this.id = id;
    this.base = base;
    this.own = own;
    this.instance = instance;
    this.fields = fields;
    hasScripts = fields.has(Keys.SCRIPTS);
    hasAfter = fields.has(Keys.AFTER);
  }

  /** A node that owes nothing to a prefab. */
  public static NodeData plain(String id, Fields own) {
    return new NodeData(id, Fields.EMPTY, own, null);
  }

  /** The id path, unique in its tree. */
  public String id() {
    return id;
  }

  public Fields base() {
    return base;
  }

  public Fields own() {
    return own;
  }

  /** The values in force: {@link #own} laid over {@link #base}. */
  public Fields fields() {
    return fields;
  }

  /** Not null for the root of a prefab instance. */
  public @Nullable Instance instance() {
    return instance;
  }

  /** Whether the node lies inside an instance and is declared by the prefab. */
  public boolean isInherited() {
    return Ids.isPath(id);
  }

  /** Whether {@link #own} holds overrides, which stay pinned even at their default. */
  public boolean isFromPrefab() {
    return instance != null || isInherited();
  }

  public String name() {
    String name = fields.text(Keys.NAME);
    return name != null ? name : Ids.last(id);
  }

  public Fields components() {
    return fields.fields(Keys.COMPONENTS);
  }

  /** Script paths in run order, each with its settings. */
  public Fields scripts() {
    return hasScripts ? fields.fields(Keys.SCRIPTS) : Fields.EMPTY;
  }

  public List<String> after() {
    return hasAfter ? fields.texts(Keys.AFTER) : List.of();
  }

  public boolean mayHoldReferences() {
    return hasScripts || hasAfter || instance != null || hasComponentReferences();
  }

  private boolean hasComponentReferences() {
    // Threads that race here store the same answer.
    byte known = componentReferences;
    if (known == 0) {
      known = References.existIn(fields.get(Keys.COMPONENTS)) ? (byte) 1 : (byte) -1;
      componentReferences = known;
    }
    return known > 0;
  }

  public boolean isEnabled() {
    return fields.flag(Keys.ENABLED, true);
  }

  public boolean isVisible() {
    return fields.flag(Keys.VISIBLE, true);
  }

  public NodeData withOwn(Fields newOwn) {
    return new NodeData(
        id, base, newOwn, instance, isFromPrefab() ? base.merge(newOwn) : newOwn, live);
  }

  public <T extends Record> @Nullable T live(Class<T> type) {
    return live.stream().filter(type::isInstance).map(type::cast).findFirst().orElse(null);
  }

  public NodeData withLive(Record state) {
    return new NodeData(
        id,
        base,
        own,
        instance,
        fields,
        Stream.concat(
                live.stream().filter(other -> !state.getClass().isInstance(other)),
                Stream.of(state))
            .toList());
  }
}
