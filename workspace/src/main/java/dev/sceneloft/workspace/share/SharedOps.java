package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.TerrainPatch;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.patch.Patch;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to a scene's file, as editors send them to each other. {@link OpRunner} applies them. */
final class SharedOps {
  static final String OP = "op";
  static final String PATH = "path";
  static final String VALUE = "value";

  /** On a put of a terrain: the samples that it changed, so that two people's strokes add up. */
  static final String STROKE = "stroke";

  private SharedOps() {}

  /**
   * The ops of a patch that ends at a tree. Each value goes alone, so two users can share a node.
   */
  static List<Fields> of(Patch patch, NodeTable result) {
    return patch.ops().stream()
        .flatMap(op ->
            switch (op) {
              case Op.Insert(NodeData node, Op.Place place) ->
                  Stream.of(
                      placing("insert", node, place).with(VALUE, node.own().without(Keys.PARENT)));
              case Op.Move move ->
                  Stream.of(placing("move", result.data(result.slotOf(move.id())), move.to()));
              case Op.Remove remove -> Stream.of(op("remove", remove.node().id()));
              case Op.Put put when put.id() != null && put.path().getFirst().equals(Keys.PARENT) ->
                  Stream.<Fields>empty();
              case Op.Put put -> leaves(put, overridesOf(put.id(), result));
            })
        .collect(
            Collectors.collectingAndThen(
                Collectors.toList(), ops -> withInnerMoves(ops, patch, result)));
  }

  /**
   * A put for each value. A new map among {@code overrides} is split too: two users who override
   * one component each make a map for it.
   */
  static Stream<Fields> leaves(Op.Put put, Fields overrides) {
    return put.leaves(path -> overrides.at(path) != null)
        .map(leaf -> put(leaf.id(), leaf.path(), leaf.after()));
  }

  private static Fields overridesOf(@Nullable String id, NodeTable tree) {
    Fields own = id == null ? Fields.EMPTY : tree.data(tree.slotOf(id)).own();
    return own.has(Keys.PREFAB) ? own : Fields.EMPTY;
  }

  /**
   * A put of a terrain as a stroke; any other op as it is. The whole terrain goes along only if the
   * shared tree has none to apply the stroke to.
   *
   * @param before the document's tree, with its prefabs, that the op was made on
   */
  static Fields asStroke(Fields op, Tree before, Tree shared) {
    String id = op.text(Keys.ID);
    if (id == null || !(op.get(VALUE) instanceof Heightfield after)) {
      return op;
    }
    List<String> path = op.texts(PATH);
    boolean isInner = path.getFirst().equals(Keys.OVERRIDES);
    int slot = before.slotOf(isInner ? Ids.join(id, path.get(1)) : id);
    TerrainPatch stroke =
        slot == NodeTable.NONE
            ? null
            : TerrainPatch.between(
                requireNonNullElse(
                    before.data(slot).fields().at(isInner ? path.subList(2, path.size()) : path),
                    Heightfield.DEFAULT),
                after);
    if (stroke == null) {
      return op;
    }
    int holder = shared.slotOf(id);
    boolean isThere =
        holder != NodeTable.NONE && shared.data(holder).own().at(path) instanceof Heightfield;
    return (isThere ? op.without(VALUE) : op).with(STROKE, stroke.json());
  }

  /** A text that an op must have. */
  static String text(Fields op, String key) {
    return MalformedMessage.expect(op.get(key), Value.Text.class, key).value();
  }

  /** A move within one instance shows in a patch only as a new {@code parent} key. */
  private static List<Fields> withInnerMoves(List<Fields> ops, Patch patch, NodeTable result) {
    return Stream.concat(
            ops.stream(),
            patch.ops().stream()
                .flatMap(op ->
                    op instanceof Op.Put put && put.path().getFirst().equals(Keys.PARENT)
                        ? Stream.ofNullable(put.id())
                        : Stream.empty())
                .map(id ->
                    placing(
                        "move",
                        result.data(result.slotOf(id)),
                        Op.Place.of(result, result.slotOf(id)))))
        .toList();
  }

  static SceneFile fileOf(Tree tree, String name) {
    SceneFile file = Collapse.toFile(tree, name);
    // One user may have unpacked the instance that another has put a node inside.
    return new SceneFile(
            name,
            file.header(),
            file.entries().stream()
                .map(entry ->
                    entry.parent() == null
                            || !Ids.isPath(entry.parent())
                            || tree.data(tree.slotOf(Ids.head(entry.parent())))
                                .own()
                                .has(Keys.PREFAB)
                        ? entry
                        : new SceneFile.Entry(
                            entry.id(), Ids.head(entry.parent()), entry.fields(), 0))
                .toList())
        .sorted();
  }

  static Fields op(String name, @Nullable String id) {
    return Fields.of(OP, Value.of(name)).with(Keys.ID, id == null ? null : Value.of(id));
  }

  static Fields placing(String name, NodeData node, Op.Place place) {
    String after = place.after();
    return op(name, node.id())
        .with(
            Keys.PARENT, Value.of(requireNonNullElse(node.own().text(Keys.PARENT), place.parent())))
        .with(Keys.AFTER, after == null ? null : Value.of(after));
  }

  static Fields put(@Nullable String id, List<String> path, @Nullable Value value) {
    return op("put", id).with(PATH, Value.texts(path)).with(VALUE, value);
  }
}
