package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.text.ValueDifference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Where two versions of a scene with no known base differ, as choices that can be made one by one.
 */
final class Differences {
  private static final String PRESENT = "present";
  private static final String ABSENT = "absent";

  private final Tree ours;
  private final Tree theirs;
  private final String name;
  private final Registry registry;

  /** The ops that make theirs into ours, each with the key of the choice that it belongs to. */
  private final List<Map.Entry<String, SharedOp>> ops = new ArrayList<>();

  private final Map<String, Conflict> conflicts = new LinkedHashMap<>();

  Differences(SceneFile ourFile, SceneFile theirFile, Registry registry) {
    ours = Collapse.unexpanded(ourFile);
    theirs = Collapse.unexpanded(theirFile);
    name = theirFile.name();
    this.registry = registry;
    for (SharedOp op : SharedOps.of(Diff.between(theirs, ours), ours)) {
      Conflict conflict = conflictOf(op.op());
      conflicts.putIfAbsent(conflict.key(), conflict);
      ops.add(Map.entry(conflict.key(), op));
    }
  }

  List<Conflict> conflicts() {
    return List.copyOf(conflicts.values());
  }

  /** The keys that go their way if every node is kept, and all else goes one side's way. */
  Set<String> suggestion(boolean preferOurs) {
    return conflicts.values().stream()
        .filter(
            each -> each.ours().equals(ABSENT) || (!preferOurs && !each.theirs().equals(ABSENT)))
        .map(Conflict::key)
        .collect(Collectors.toSet());
  }

  SceneFile resolve(Set<String> takeTheirs) {
    List<SharedOp> chosen =
        ops.stream()
            .filter(op -> !takeTheirs.contains(op.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    return SharedOps.fileOf(
        OpRunner.run(
                new SharedTree(theirs, Map.of(), 0), new SharedEdit(List.of(), chosen), registry)
            .result()
            .tree(),
        name);
  }

  private Conflict conflictOf(Op op) {
    String id = op.id();
    List<String> path = op instanceof Op.Put put ? put.path() : List.of();
    if (id == null) {
      return value("", "The scene", path, ours.header(), theirs.header());
    }
    if (!isInBoth(id)) {
      return presence(id);
    }
    if (path.isEmpty()) {
      return new Conflict(
          id + " place", nameOf(id) + ": place", place(ours, id), place(theirs, id));
    }
    return isRelinked(id) ? link(id) : value(id, nameOf(id), path, own(ours, id), own(theirs, id));
  }

  /** A subtree that only one side has is one choice. */
  private Conflict presence(String id) {
    boolean isOurs = ours.slotOf(id) != NodeTable.NONE;
    Tree tree = isOurs ? ours : theirs;
    int top = tree.slotOf(id);
    while (!isInBoth(tree.id(tree.parent(top)))) {
      top = tree.parent(top);
    }
    String holder = tree.id(tree.parent(top));
    return isRelinked(holder) && !own(tree, holder).has(Keys.PREFAB)
        ? link(holder)
        : new Conflict(
            tree.id(top) + " node",
            tree.data(top).name(),
            isOurs ? PRESENT : ABSENT,
            isOurs ? ABSENT : PRESENT);
  }

  /** An instance that was unpacked or has another prefab goes one way, with its parts. */
  private Conflict link(String id) {
    return value(id, nameOf(id), List.of(Keys.PREFAB), own(ours, id), own(theirs, id));
  }

  private static Conflict value(
      String id, String owner, List<String> path, Fields mine, Fields other) {
    ValueDifference sides = new ValueDifference(mine.at(path), other.at(path), "not set");
    return new Conflict(
        id + path, owner + ": " + Keys.describe(path), sides.first(), sides.second());
  }

  private static String place(Tree tree, String id) {
    int slot = tree.slotOf(id);
    int previous = tree.previousSibling(slot);
    return "under "
        + tree.data(tree.parent(slot)).name()
        + (previous == NodeTable.NONE ? ", first" : ", after " + tree.data(previous).name());
  }

  private boolean isInBoth(String id) {
    return ours.slotOf(id) != NodeTable.NONE && theirs.slotOf(id) != NodeTable.NONE;
  }

  private boolean isRelinked(String id) {
    return SceneFile.differInPrefab(own(ours, id), own(theirs, id));
  }

  private String nameOf(String id) {
    return ours.data(ours.slotOf(id)).name();
  }

  private static Fields own(Tree tree, String id) {
    return tree.data(tree.slotOf(id)).own();
  }
}
