package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the parts that relinks gave new ids are now, while one edit is applied. */
final class Redirects {
  private final NodeTable tree;

  /** Those that this edit makes, which hold once its ops are over. */
  private final Map<String, String> renamed = new HashMap<>();

  /** The nodes of relinks that came too late, whose ops are left out. */
  private final Set<String> overtaken = new HashSet<>();

  private Map<String, String> paths;

  /** {@code paths} has each earlier new id path by its old, and is not changed. */
  Redirects(NodeTable tree, Map<String, String> paths) {
    this.tree = tree;
    this.paths = paths;
  }

  Map<String, String> paths() {
    return paths;
  }

  /** Takes in one of this edit's relinks. False if another relink or a delete came first. */
  boolean begin(RelinkOp relink) {
    if (isOvertaken(relink.id())) {
      return false;
    }
    paths = new HashMap<>(paths);
    if (relink.fits(tree)) {
      renamed.putAll(relink.parts());
      paths.keySet().removeIf(old -> Ids.isWithin(old, relink.id()));
      relink.parts().values().forEach(paths::remove);
      return true;
    }
    // What its author does next goes to the parts that stand.
    overtaken.add(relink.id());
    relink
        .parts()
        .forEach((old, now) -> {
          overtaken.addAll(List.of(old, now));
          if (tree.slotOf(Ids.head(now)) == NodeTable.NONE) {
            paths.put(now, old);
          }
        });
    return false;
  }

  /** Puts in force the relinks that have begun. */
  void commit() {
    paths.putAll(renamed);
  }

  boolean isOvertaken(@Nullable String id) {
    return overtaken.contains(id);
  }

  /** The id that this edit gives a part, if it gives it one. */
  @Nullable String successorOf(@Nullable String id) {
    return renamed.get(id);
  }

  /** Where the node that had an id path is now. */
  String resolve(String path) {
    String now = path;
    for (int hops = 0;
        hops < paths.size() && paths.containsKey(now) && tree.slotOf(now) == NodeTable.NONE;
        hops++) {
      now = requireNonNull(paths.get(now));
    }
    return now;
  }

  /** A node's fields, with each reference leading to where its target is now. */
  Fields rewire(Fields node) {
    return paths.isEmpty()
        ? node
        : References.map(node, ref -> ref.node() == null ? ref : ref.withNode(resolve(ref.node())));
  }
}
