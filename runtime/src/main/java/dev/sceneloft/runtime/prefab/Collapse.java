package dev.sceneloft.runtime.prefab;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a tree back into a file: each instance becomes one entry with its overrides. */
public final class Collapse {
  private Collapse() {}

  public static SceneFile toFile(NodeTable tree, String name) {
    return new SceneFile(name, tree.header(), entries(tree, tree.root()));
  }

  /** A file's entries as a tree, in which an instance is one node. It needs no other file. */
  public static Tree unexpanded(SceneFile file) {
    MutableTree tree = new MutableTree(file.entries().size());
    tree.setHeader(file.header());
    for (SceneFile.Entry entry : file.entries()) {
      String parent = requireNonNullElse(entry.parent(), file.rootId());
      int slot =
          tree.add(
              NodeData.plain(
                  entry.id(),
                  Ids.isPath(parent)
                      ? entry.fields().with(Keys.PARENT, Value.of(parent))
                      : entry.fields()));
      if (tree.root() == NodeTable.NONE) {
        tree.setRoots(slot);
      } else {
        tree.append(slot, tree.slotOf(Ids.head(parent)));
      }
    }
    return tree.snapshot();
  }

  /** The entries of a subtree, whose top must not be inherited from a prefab. */
  public static List<SceneFile.Entry> entries(NodeTable tree, int top) {
    Map<String, Fields.Builder> overrides = new HashMap<>();
    tree.subtree(top)
        .mapToObj(tree::data)
        .filter(node -> node.isInherited() && !node.own().isEmpty())
        .forEach(node ->
            overrides
                .computeIfAbsent(Ids.head(node.id()), _ -> new Fields.Builder())
                .add(Ids.tail(node.id()), node.own()));
    List<SceneFile.Entry> entries = new ArrayList<>();
    for (int slot = top; slot != NodeTable.NONE; slot = tree.next(slot, top)) {
      NodeData node = tree.data(slot);
      if (node.isInherited()) {
        continue;
      }
      Fields fields = node.own();
      Fields.Builder inner = overrides.get(node.id());
      if (inner != null) {
        fields = fields.with(Keys.OVERRIDES, inner.build().overlay(fields.fields(Keys.OVERRIDES)));
      }
      String parent =
          slot == top
              ? null
              : requireNonNullElse(fields.text(Keys.PARENT), tree.id(tree.parent(slot)));
      entries.add(new SceneFile.Entry(node.id(), parent, fields.without(Keys.PARENT), 0));
    }
    return entries;
  }
}
