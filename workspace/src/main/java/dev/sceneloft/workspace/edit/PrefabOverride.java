package dev.sceneloft.workspace.edit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.text.ValueText;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way in which an instance differs from its prefab.
 *
 * @param id the id path of the node concerned, which need not be in the tree
 * @param path the keys of the value, for a {@link Sort#VALUE}
 * @param anchor the id path of the prefab's node that it would be applied to
 */
public record PrefabOverride(Sort sort, String id, List<String> path, String anchor, String text) {
  /** What makes an entry an instance. */
  private static final Set<String> LINKS =
      Set.of(Keys.PREFAB, Keys.PREFAB_UID, Keys.OVERRIDES, Keys.PARENT);

  /** The kinds of override. An orphan's target is no longer in the prefab. */
  public enum Sort {
    VALUE,
    ADDED_NODE,
    REMOVED_NODE,
    ORPHAN
  }

  /** Those of a whole instance, for its root; and otherwise those of one of its parts. */
  public static Stream<PrefabOverride> of(NodeTable tree, int slot) {
    NodeData node = tree.data(slot);
    if (node.isInherited() || node.instance() == null) {
      return node.isInherited() ? ofNode(tree, slot) : Stream.empty();
    }
    Stream<PrefabOverride> stored =
        node.own().fields(Keys.OVERRIDES).keys().stream()
            .flatMap(inner -> Stream.ofNullable(stored(node, inner)));
    return Stream.concat(parts(tree, slot).boxed().flatMap(part -> ofNode(tree, part)), stored);
  }

  /** Whether {@link #of} has any. It looks no further than the first. */
  public static boolean existsIn(NodeTable tree, int slot) {
    return of(tree, slot).findAny().isPresent();
  }

  /** Those of one node's own values. An instance's name and placement are its own, and are none. */
  private static Stream<PrefabOverride> ofValues(NodeData node) {
    return node.own().keys().stream()
        .filter(key ->
            node.isFromPrefab()
                && !LINKS.contains(key)
                && (node.isInherited() || !Keys.isPlacement(key)))
        .flatMap(key -> leaves(node, List.of(key)))
        .map(path -> value(node, path));
  }

  public static PrefabOverride value(NodeData node, List<String> path) {
    Value value = node.own().at(path);
    String what =
        value == Value.Null.NULL
            ? " removed"
            : value instanceof Fields ? " added" : value == null ? "" : " = " + ValueText.of(value);
    return new PrefabOverride(
        Sort.VALUE, node.id(), path, node.id(), node.name() + ": " + Keys.describe(path) + what);
  }

  /** The prefabs that it could be applied to, outermost first. */
  public List<PrefabLevel> levels(NodeTable tree) {
    return sort == Sort.ORPHAN
        ? List.of()
        : PrefabLevel.of(tree, anchor).stream()
            .takeWhile(level -> !placesRootOf(level))
            .takeWhile(level ->
                sort == Sort.REMOVED_NODE
                    ? level.slot() != level.tree().root()
                    : path.size() < 3
                        || level.node().fields().at(path.subList(0, 2)) instanceof Fields
                        || level.head().equals(Ids.head(id)))
            .toList();
  }

  /**
   * Whether it names or places a nested instance of a prefab, which is not that prefab's to say.
   */
  boolean placesRootOf(PrefabLevel level) {
    return sort == Sort.VALUE
        && Ids.isPath(id)
        && Keys.isPlacement(path.getFirst())
        && level.slot() == level.tree().root();
  }

  /** Takes overrides back. A part that was removed returns when the tree is next expanded. */
  public static Edit revert(List<PrefabOverride> overrides) {
    return Edit.of(draft -> overrides.forEach(override -> override.revert(draft)));
  }

  void revert(Draft draft) {
    int slot =
        draft.tree().slotOf(sort == Sort.VALUE || sort == Sort.ADDED_NODE ? id : Ids.head(id));
    if (slot != NodeTable.NONE) {
      switch (sort) {
        case VALUE -> ValueEdits.drop(draft, slot, path);
        case ADDED_NODE -> draft.remove(slot);
        case REMOVED_NODE, ORPHAN -> draft.put(slot, List.of(Keys.OVERRIDES, Ids.tail(id)), null);
      }
    }
  }

  /** An instance's root and the nodes that its prefab brings, in tree order. */
  static IntStream parts(NodeTable tree, int top) {
    IntPredicate isPart = slot -> Ids.isWithin(tree.id(slot), tree.id(top));
    return IntStream.iterate(
            top,
            at -> at != NodeTable.NONE,
            at -> isPart.test(at) ? tree.next(at, top) : tree.skip(at, top))
        .filter(isPart);
  }

  private static Stream<PrefabOverride> ofNode(NodeTable tree, int slot) {
    NodeData node = tree.data(slot);
    return Stream.concat(
        ofValues(node),
        tree.children(slot)
            .mapToObj(tree::data)
            .filter(child -> !child.isInherited())
            .map(child ->
                new PrefabOverride(
                    Sort.ADDED_NODE,
                    child.id(),
                    List.of(),
                    node.id(),
                    child.name() + ": added under " + node.name())));
  }

  private static @Nullable PrefabOverride stored(NodeData root, String inner) {
    Instance instance = requireNonNull(root.instance());
    Fields override = root.own().fields(Keys.OVERRIDES).fields(inner);
    String id = Ids.join(root.id(), inner);
    int target = instance.find(inner);
    if (target != NodeTable.NONE && override.flag(Keys.REMOVED, false)) {
      return new PrefabOverride(
          Sort.REMOVED_NODE,
          id,
          List.of(),
          id,
          requireNonNull(instance.source()).data(target).name() + ": removed");
    }
    return override.isEmpty()
        ? null
        : new PrefabOverride(
            Sort.ORPHAN,
            id,
            List.of(),
            id,
            "Kept for \"" + inner + "\", which is gone: " + ValueText.of(override));
  }

  /** A component or script that the prefab lacks is one override, with all its values. */
  private static Stream<List<String>> leaves(NodeData node, List<String> path) {
    return node.own().at(path) instanceof Fields nested
            && (Keys.isOptionalMap(path) || node.base().at(path) instanceof Fields)
        ? nested.keys().stream().flatMap(key -> leaves(node, Keys.below(path, key)))
        : Stream.of(path);
  }
}
