package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.DropTarget;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Adds an item to a list for each of the nodes or files that are dropped on it. */
final class ListDrops implements DropTarget {
  private final ActiveScene active;
  private final Kind kind;
  private final Binding list;

  /** {@code kind} is that of the items. */
  ListDrops(ActiveScene active, Kind kind, Binding list) {
    this.active = active;
    this.kind = kind;
    this.list = list;
  }

  /** Whether its items name nodes or files, or are records that have a field which does. */
  static boolean suits(Kind item) {
    return item instanceof Kind.Struct(Descriptor members)
        ? members.fields().stream().map(Field::kind).anyMatch(ListDrops::isSlot)
        : isSlot(item);
  }

  private static boolean isSlot(Kind kind) {
    return kind instanceof Kind.Reference || kind instanceof Kind.Asset;
  }

  /** For a slot: several things that are dropped on it go to the list that it is in, if any. */
  static DropTarget orList(Node slot, DropTarget single) {
    return (payload, at) -> {
      boolean several =
          payload instanceof Payload.Nodes(Selection nodes)
              ? nodes.size() > 1
              : payload.paths().size() > 1;
      for (Node above = slot; several && above != null; above = above.getParent()) {
        if (above.hasProperties()
            && above.getProperties().get(DropTarget.class) instanceof ListDrops drops) {
          return drops.offer(payload, at);
        }
      }
      return single.offer(payload, at);
    };
  }

  @Override
  public @Nullable Runnable offer(Payload payload, Point2D at) {
    if (!(kind instanceof Kind.Struct(Descriptor members))) {
      return offer(payload, kind, UnaryOperator.identity(), UnaryOperator.identity());
    }
    return members.fields().stream()
        .flatMap(field ->
            Stream.ofNullable(
                offer(
                    payload,
                    field.kind(),
                    value -> Fields.of(field.name(), value),
                    item -> field.in((Fields) item))))
        .findFirst()
        .orElse(null);
  }

  /** What the list already has is left out. The items are made at the drop, not at each move. */
  private @Nullable Runnable offer(
      Payload payload, Kind slot, UnaryOperator<Value> toItem, UnaryOperator<Value> fromItem) {
    if (fitting(payload, slot, false).findAny().isEmpty()) {
      return null;
    }
    return () -> {
      List<Value> dropped = fitting(payload, slot, true).toList();
      list.changeItems(items -> {
        Set<Object> held =
            items.stream().map(fromItem).map(ListDrops::target).collect(Collectors.toSet());
        dropped.stream()
            .filter(value -> !held.contains(target(value)))
            .map(toItem)
            .forEach(items::add);
      });
    };
  }

  private static Object target(Value value) {
    return value instanceof Ref ref && ref.node() != null ? ref.node() : value;
  }

  private Stream<Value> fitting(Payload payload, Kind slot, boolean inOrder) {
    Tree tree = active.tree();
    if (payload instanceof Payload.Nodes(Selection all) && slot instanceof Kind.Reference wire) {
      Selection nodes = all.filter(tree::contains);
      return (inOrder ? IntStream.of(nodes.inTreeOrder(tree)) : nodes.slots())
          .filter(node -> ValueEdits.qualifies(tree.data(node), wire))
          .mapToObj(node -> ValueEdits.wireTo(tree, node));
    }
    return slot instanceof Kind.Asset files
        ? payload.paths().stream().filter(files::accepts).map(Value::of)
        : Stream.empty();
  }
}
