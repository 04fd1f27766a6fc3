package dev.sceneloft.editor.inspector;

import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Selection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What several selected nodes store, gathered in one pass for all the fields of a form. */
final class MixedValues {
  private final Map<String, Column> columns = new HashMap<>();
  private final int size;

  /** The nodes that have one key, without those that repeat the one before. */
  private static final class Column {
    final List<Fields> differing = new ArrayList<>();
    @Nullable Value last;
    int holders;
  }

  MixedValues(Tree tree, Selection nodes) {
    size = nodes.size();
    nodes
        .slots()
        .forEach(slot -> {
          Fields fields = tree.data(slot).fields();
          for (int i = 0; i < fields.size(); i++) {
            Column column = columns.computeIfAbsent(fields.key(i), _ -> new Column());
            column.holders++;
            if (!fields.value(i).equals(column.last)) {
              column.last = fields.value(i);
              column.differing.add(fields);
            }
          }
        });
  }

  /** Fields that show every value that the nodes have at a path, if they can have it. */
  Stream<Fields> at(List<String> path) {
    Column column = columns.get(path.getFirst());
    return size == 1 || column == null
        ? Stream.empty()
        : Stream.concat(
                Stream.of(Fields.EMPTY).limit(size - column.holders), column.differing.stream())
            .filter(fields -> path.size() < 3 || fields.at(path.subList(0, 2)) instanceof Fields);
  }
}
