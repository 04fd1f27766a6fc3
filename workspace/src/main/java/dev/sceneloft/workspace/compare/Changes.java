package dev.sceneloft.workspace.compare;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.edit.Defaults;
import dev.sceneloft.workspace.text.ValueDifference;
import dev.sceneloft.workspace.text.ValueText;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the patch between two trees into words. */
public final class Changes {
  private final Tree before;
  private final Tree after;
  private final Defaults defaults;
  private final List<Op> ops;
  private final Relinks relinks;

  public Changes(Tree before, Tree after, Defaults defaults) {
    this.before = before;
    this.after = after;
    this.defaults = defaults;
    ops = Diff.between(before, after).ops();
    relinks =
        new Relinks(
            before,
            after,
            ops.stream()
                .flatMap(op ->
                    op instanceof Op.Put put && put.path().equals(Relinks.PATH)
                        ? Stream.ofNullable(put.id())
                        : Stream.empty())
                .collect(Collectors.toSet()));
  }

  /** The changes between two files, with no need for their project. */
  public static List<String> between(SceneFile a, SceneFile b, Registry registry) {
    List<Change> changes =
        new Changes(
                Collapse.unexpanded(a.rootedAs(b.rootId())),
                Collapse.unexpanded(b),
                new Defaults(registry, _ -> null))
            .list();
    return Stream.concat(
            Stream.of("The root: id \"" + a.rootId() + "\" -> \"" + b.rootId() + "\"")
                .filter(_ -> !a.rootId().equals(b.rootId())),
            changes.stream().map(Change::text))
        .toList();
  }

  public List<Change> list() {
    return ops.stream()
        .flatMap(op ->
            switch (op) {
              case Op.Insert insert ->
                  subtree(Change.Sort.ADDED, after, before, insert.node().id(), "added under ");
              case Op.Remove remove ->
                  subtree(Change.Sort.REMOVED, before, after, remove.node().id(), "removed from ");
              case Op.Move move -> Stream.ofNullable(moved(move));
              case Op.Put put ->
                  put.leaves(path -> isInherited(put.id(), path))
                      .flatMap(leaf -> Stream.ofNullable(set(leaf)));
            })
        .toList();
  }

  /** Only the top of a subtree gets a line. */
  private Stream<Change> subtree(
      Change.Sort sort, Tree with, Tree without, String id, String verb) {
    int slot = with.slotOf(id);
    String parent = with.id(with.parent(slot));
    if (relinks.coversNode(id)
        || (without.slotOf(parent) == NodeTable.NONE && !relinks.coversNode(parent))) {
      return Stream.empty();
    }
    IntPredicate along = at -> without.slotOf(with.id(at)) == NodeTable.NONE;
    long below =
        IntStream.iterate(
                    slot,
                    at -> at != NodeTable.NONE,
                    at -> along.test(at) ? with.next(at, slot) : with.skip(at, slot))
                .filter(along)
                .count()
            - 1;
    return Stream.of(
        new Change(
            sort,
            id,
            List.of(),
            name(with, id)
                + ": "
                + verb
                + name(with, parent)
                + (below == 0
                    ? ""
                    : ", with " + below + (below == 1 ? " node" : " nodes") + " below it")));
  }

  private @Nullable Change moved(Op.Move move) {
    String from = before.id(before.parent(before.slotOf(move.id())));
    String to = move.to().parent();
    if (relinks.coversMove(from, to)) {
      return null;
    }
    String sibling = move.to().after();
    return new Change(
        Change.Sort.MOVED,
        move.id(),
        List.of(),
        name(after, move.id())
            + ": "
            + (!from.equals(to)
                ? "parent " + name(before, from) + " -> " + name(after, to)
                : sibling == null
                    ? "moved to first in " + name(after, to)
                    : "moved after " + name(after, sibling)));
  }

  private @Nullable Change set(Op.Put leaf) {
    String id = requireNonNullElse(leaf.id(), "");
    List<String> path = leaf.path();
    if (!id.isEmpty() && path.equals(Relinks.PATH)) {
      return new Change(Change.Sort.SET, id, path, name(after, id) + ": " + relinks.describe(id));
    }
    Value old = effective(before, id, path, leaf.before());
    Value now = effective(after, id, path, leaf.after());
    boolean pinned = isPinned(id) || path.contains(Keys.PARAMS);
    // A part of an instance that is in one of the trees has its own line.
    boolean toldElsewhere =
        path.size() > 1
            && path.getFirst().equals(Keys.OVERRIDES)
            && Stream.of(before, after)
                .anyMatch(tree -> tree.slotOf(Ids.join(id, path.get(1))) != NodeTable.NONE);
    if (toldElsewhere
        || relinks.coversValue(leaf)
        || References.same(leaf.before(), leaf.after())
        || (!pinned && References.same(old, now))) {
      return null;
    }
    if (path.size() == 3
        && path.getFirst().equals(Keys.OVERRIDES)
        && path.getLast().equals(Keys.REMOVED)) {
      String verb = Value.of(true).equals(now) ? " removed" : " no longer removed";
      return new Change(Change.Sort.SET, id, path, name(after, id) + ": " + path.get(1) + verb);
    }
    if (now instanceof Embedded) {
      return new Change(
          Change.Sort.SET,
          id,
          path,
          name(after, id) + ": " + Keys.describe(path) + " reshaped, now " + show(now, id));
    }
    String what =
        old instanceof Fields && now instanceof Fields
            ? " reordered"
            : now instanceof Fields
                ? " added"
                : old instanceof Fields || now == Value.Null.NULL
                    ? " removed"
                    : References.same(old, now)
                        ? (leaf.after() == null ? " no longer pinned at " : " pinned at ")
                            + show(now, id)
                        : new ValueDifference(old, now, absent(id)).asChange();
    return new Change(
        Change.Sort.SET,
        id,
        path,
        (id.isEmpty() ? "The scene" : name(after, id)) + ": " + Keys.describe(path) + what);
  }

  private String show(@Nullable Value value, String id) {
    return ValueText.of(value, absent(id));
  }

  private String absent(String id) {
    return isPinned(id) ? "the prefab's" : "default";
  }

  /** Whether a map is laid over a prefab's, so that each of its keys is a change of its own. */
  private boolean isInherited(@Nullable String id, List<String> path) {
    NodeData node = id == null ? null : after.data(after.slotOf(id));
    return node != null
        && (node.isFromPrefab()
            ? node.base().at(path) instanceof Fields
            : node.own().has(Keys.PREFAB));
  }

  private boolean isPinned(String id) {
    return !id.isEmpty() && (Ids.isPath(id) || after.data(after.slotOf(id)).own().has(Keys.PREFAB));
  }

  /** What is in force where a value is not stored; null if that cannot be known here. */
  private @Nullable Value effective(
      Tree tree, String id, List<String> path, @Nullable Value stored) {
    NodeData node = id.isEmpty() ? null : tree.data(tree.slotOf(id));
    Value value = stored != null || node == null ? stored : node.base().at(path);
    if (value != null || (node != null && !node.isFromPrefab() && node.own().has(Keys.PREFAB))) {
      return value;
    }
    return node != null && path.equals(List.of(Keys.NAME))
        ? Value.of(node.name())
        : defaults.at(path);
  }

  private static String name(Tree tree, String id) {
    return tree.data(tree.slotOf(id)).name().replaceAll("\\p{Cntrl}", " ");
  }
}
