package dev.sceneloft.workspace.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.patch.Patch;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.workspace.edit.Defaults;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One value that was set in a running game, or that is to be kept from it.
 *
 * @param id the node's id path; empty for the scene's own keys
 * @param axis which of a transform's three numbers was set, or -1 for the whole value
 * @param value null for one that was reset
 */
public record LiveValue(String id, List<String> path, int axis, @Nullable Value value) {
  /** The values that a patch sets. It refuses what a running game cannot take. */
  static List<LiveValue> in(Patch patch, Tree before, NodeTable after) {
    return patch.ops().stream()
        .flatMap(op -> {
          if (!(op instanceof Op.Put put)) {
            throw new BadInput("nodes cannot be added, moved or deleted during Play");
          }
          String id = requireNonNullElse(put.id(), "");
          Fields old = fieldsOf(before, id);
          Fields now = fieldsOf(after, id);
          return put.leaves(
                  path -> old.at(path) instanceof Fields && now.at(path) instanceof Fields)
              .filter(leaf -> !References.same(old.at(leaf.path()), now.at(leaf.path())))
              .flatMap(leaf -> of(id, leaf, old, now));
        })
        .toList();
  }

  private static Stream<LiveValue> of(String id, Op.Put leaf, Fields old, Fields now) {
    List<String> path = leaf.path();
    if (Keys.isComponentField(path)
        && (leaf.before() instanceof Fields || leaf.after() instanceof Fields)) {
      // An empty nested record that comes or goes changes no value.
      return Stream.empty();
    }
    if (old.at(path) instanceof Fields
        || now.at(path) instanceof Fields
        || path.getFirst().equals(Keys.AFTER)) {
      throw new BadInput(
          "components, scripts and tick order cannot be added or removed during Play");
    }
    Field part = Keys.TRANSFORM.field(path.getFirst());
    if (part == null) {
      return Stream.of(new LiveValue(id, path, -1, leaf.after()));
    }
    // The simulation may be moving the other axes, and that is not to be kept.
    Vec3 next = (Vec3) part.in(now);
    return IntStream.range(0, 3)
        .filter(axis -> Math.abs(((Vec3) part.in(old)).get(axis) - next.get(axis)) > 1e-8)
        .mapToObj(axis -> new LiveValue(id, path, axis, Value.of(next.get(axis))));
  }

  static Fields fieldsOf(NodeTable tree, String id) {
    return id.isEmpty() ? tree.header() : tree.data(tree.slotOf(id)).fields();
  }

  /** Two with the same key set the same thing. */
  List<Object> key() {
    return List.of(id, path, axis);
  }

  /** The value that it sets, with the default where a tree stores none; null if that is unknown. */
  @Nullable Value valueIn(NodeTable tree, Defaults defaults) {
    return Optional.ofNullable(fieldsOf(tree, id).at(path)).orElseGet(() -> defaults.at(path));
  }

  /** The same thing, as a tree has it. */
  LiveValue asIn(Tree tree) {
    Fields fields = fieldsOf(tree, id);
    return new LiveValue(
        id, path, axis, axis < 0 ? fields.at(path) : Value.of(vectorIn(fields).get(axis)));
  }

  void writeTo(Draft draft) {
    int slot = draft.tree().slotOf(id);
    if (id.isEmpty()) {
      draft.putInHeader(path, value);
      return;
    }
    // The node, or that part of it, may have been deleted since.
    Fields fields = slot == NodeTable.NONE ? null : draft.tree().data(slot).fields();
    if (fields != null && (path.size() < 3 || fields.at(path.subList(0, 2)) instanceof Fields)) {
      ValueEdits.store(
          draft,
          slot,
          path,
          axis >= 0 && value instanceof Value.Num(double number)
              ? vectorIn(fields).with(axis, number)
              : value);
    }
  }

  /** On the game's thread. */
  void applyTo(Game game) {
    World world = game.world();
    Node node = id.isEmpty() ? null : world.byPath(id);
    if (id.isEmpty()) {
      world
          .scenes()
          .setLighting(
              path.getLast(),
              requireNonNullElse(
                  value,
                  requireNonNull(Lighting.TYPE.descriptor().field(path.getLast())).initial()));
    } else if (node != null && axis >= 0 && value instanceof Value.Num(double number)) {
      boolean turns = path.getFirst().equals(Keys.ROTATION);
      node.setPose(
          3 * Keys.TRANSFORM.fieldNames().indexOf(path.getFirst()) + axis,
          turns ? Math.toRadians(number) : number);
    } else if (node != null) {
      game.set(node, path, value == null ? node.data().base().at(path) : value);
    }
  }

  private Vec3 vectorIn(Fields fields) {
    return (Vec3) requireNonNull(Keys.TRANSFORM.field(path.getFirst())).in(fields);
  }
}
