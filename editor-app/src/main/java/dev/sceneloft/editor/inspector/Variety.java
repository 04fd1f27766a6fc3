package dev.sceneloft.editor.inspector;

import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.document.Selection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What several selected nodes store, gathered once for all the fields of a form. */
final class Variety {
  private final Tree tree;
  private final Selection nodes;
  private final Map<String, List<Fields>> holders = new HashMap<>();

  Variety(Tree tree, Selection nodes) {
    this.tree = tree;
    this.nodes = nodes;
  }

  /** The fields of the nodes that can have a path, without most that repeat another there. */
  Stream<Fields> at(List<String> path) {
    return nodes.size() == 1
        ? Stream.empty()
        : holders.computeIfAbsent(path.getFirst(), this::gather).stream()
            .filter(fields -> path.size() < 3 || fields.at(path.subList(0, 2)) instanceof Fields);
  }

  private List<Fields> gather(String key) {
    List<Fields> found = new ArrayList<>();
    nodes
        .slots()
        .forEach(slot -> {
          Fields fields = tree.data(slot).fields();
          if (found.isEmpty() || !Objects.equals(found.getLast().get(key), fields.get(key))) {
            found.add(fields);
          }
        });
    return found;
  }
}
