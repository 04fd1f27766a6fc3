package dev.sceneloft.workspace.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether others have built on what an undo would take back. */
final class UndoGuards {
  private final NodeTable tree;
  private final Registry registry;

  /** The nodes that refer to each entry of the file, as they were when it was first asked for. */
  private @Nullable Map<String, List<String>> holders;

  UndoGuards(NodeTable tree, Registry registry) {
    this.tree = tree;
    this.registry = registry;
  }

  /** Short, whatever the value's size. */
  static Value digest(@Nullable Value value) {
    return Value.of(
        value == null
            ? ""
            : FileDigests.sha256(JsonWriter.inline(value).getBytes(UTF_8)).substring(0, 16));
  }

  /** A remove that only holds while its node stays as it was inserted, and gains no new wire. */
  SharedOp guarded(Op.Remove remove) {
    return new SharedOp(remove, digestNode(remove.node().own()), wiredTo(remove.id()), null);
  }

  /** Whether a guarded remove must leave its node. Wires from the edit's own nodes do not count. */
  boolean keeps(int slot, SharedOp remove, Set<String> editedNodes) {
    return remove.guard() != null
        && (!digestNode(tree.data(slot).own()).equals(remove.guard())
            || wiredTo(tree.id(slot)).stream()
                .anyMatch(
                    holder -> !editedNodes.contains(holder) && !remove.wired().contains(holder)));
  }

  /** The same for two nodes that would be saved alike. */
  private Value digestNode(Fields own) {
    SceneFile alone =
        new SceneFile(
            "",
            Fields.EMPTY,
            List.of(new SceneFile.Entry("node", null, own.without(Keys.PARENT), 0)));
    return digest(new SceneWriter(registry).canonical(alone).entries().getFirst().fields());
  }

  private List<String> wiredTo(String id) {
    if (holders == null) {
      Map<String, List<String>> found = new HashMap<>();
      tree.subtree(tree.root())
          .mapToObj(tree::data)
          .forEach(node ->
              References.targets(node.own())
                  .forEach(target ->
                      found
                          .computeIfAbsent(Ids.head(target), _ -> new ArrayList<>())
                          .add(node.id())));
      holders = found;
    }
    return holders.getOrDefault(id, List.of());
  }
}
