package dev.sceneloft.workspace.merge;

import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side removed a node of an instance, and with it all that the prefab has below that node. */
record PartRemoval(String subject, Version other) implements Reshape {
  /** Those that a side made in one instance. */
  static List<Reshape> in(String id, Version base, Version side, Version other) {
    Fields before = base.overrides(id);
    Fields theirs = other.overrides(id);
    List<Reshape> found = new ArrayList<>();
    side.overrides(id)
        .forEach((inner, override) -> {
          if (removes(override) && !removes(before.get(inner)) && !removes(theirs.get(inner))) {
            found.add(new PartRemoval(Ids.join(id, inner), other));
          }
        });
    return found;
  }

  static boolean removes(@Nullable Value override) {
    return override instanceof Fields fields && fields.flag(Keys.REMOVED, false);
  }

  @Override
  public String id() {
    return Ids.head(subject);
  }

  @Override
  public String action() {
    return "deleted";
  }

  @Override
  public boolean takesAway(String path, boolean isOverride) {
    if (!Ids.isPath(path) || Ids.isWithin(path, subject)) {
      return Ids.isPath(path);
    }
    Tree tree = other.instance(id());
    int slot = tree == null ? NodeTable.NONE : tree.resolve(path);
    // An override without a target is kept, and breaks nothing.
    return (tree == null || slot == NodeTable.NONE)
        ? !isOverride
        : tree.isWithin(slot, tree.resolve(subject));
  }

  @Override
  public boolean deletesBelow(String parent) {
    return takesAway(parent, false);
  }

  @Override
  public void revert(Withdrawal own) {
    own.resetOverrides(id(), path -> takesAway(path, true));
  }
}
