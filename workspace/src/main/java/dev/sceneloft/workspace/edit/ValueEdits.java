package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.schema.DataField;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to what nodes store. In a prefab instance, each is an override. */
public final class ValueEdits {
  /** Matrix arithmetic leaves noise beyond this many decimals. */
  private static final int DECIMALS = 9;

  private ValueEdits() {}

  public static Edit set(Selection nodes, List<String> path, Value value) {
    return change(nodes, path, _ -> value);
  }

  /** Works each node's new value out from its own, which is null if it stores none. */
  public static Edit change(
      Selection nodes, List<String> path, Function<@Nullable Value, Value> change) {
    return Edit.of(draft ->
        holders(draft.tree(), nodes, path)
            .forEach(slot ->
                draft.put(slot, path, change.apply(draft.tree().data(slot).fields().at(path)))));
  }

  /**
   * For a field that bulk data would replace: makes the instances that override it override that
   * data too, with none. Otherwise data that their prefab gets later would cancel the override.
   */
  public static Edit keepInEffect(Selection nodes, List<String> path, Registry registry) {
    return Edit.of(draft -> {
      for (DataField data : registry.dataFields()) {
        List<String> keys = Keys.component(data.component(), data.field());
        if (data.codec().replacedFields().stream()
            .anyMatch(field -> path.equals(Keys.component(data.component(), field)))) {
          holders(draft.tree(), nodes, path)
              .filter(slot ->
                  draft.tree().data(slot).isFromPrefab()
                      && draft.tree().data(slot).own().at(keys) == null)
              .forEach(slot -> draft.put(slot, keys, Value.of("")));
        }
      }
    });
  }

  /** Stops storing a value, so that the prefab's or the default shows again. */
  public static Edit reset(Selection nodes, List<String> path) {
    return Edit.of(draft -> nodes.slots().forEach(slot -> drop(draft, slot, path)));
  }

  /**
   * Stops storing a value, and the maps that only held it. An added part stays, though it is empty.
   */
  public static void drop(Draft draft, int slot, List<String> path) {
    draft.put(slot, path, null);
    List<String> outer = path.subList(0, path.size() - 1);
    NodeData node = draft.tree().data(slot);
    if (!outer.isEmpty()
        && Fields.EMPTY.equals(node.own().at(outer))
        && (Keys.isOptionalMap(outer) || node.base().at(outer) != null)) {
      drop(draft, slot, outer);
    }
  }

  /** Stores any value, or with null none. Wires follow a new name. */
  public static void store(Draft draft, int slot, List<String> path, @Nullable Value value) {
    if (value == null) {
      drop(draft, slot, path);
      return;
    }
    if (path.equals(List.of(Keys.NAME)) && value instanceof Value.Text(String name)) {
      TreeEdits.rename(slot, name).writeTo(draft);
    }
    draft.put(slot, path, value);
  }

  public static Edit setInScene(List<String> path, @Nullable Value value) {
    return Edit.of(draft -> draft.putInHeader(path, value));
  }

  /** Adds a component or a script to the nodes that lack it; {@code group} says which. */
  public static Edit addPart(Selection nodes, String group, String name) {
    List<String> path = List.of(group, name);
    return Edit.of(draft ->
        nodes
            .slots()
            .filter(slot -> !(draft.tree().data(slot).fields().at(path) instanceof Fields))
            .forEach(slot -> draft.put(slot, path, Fields.EMPTY)));
  }

  /** Gives a component or script its defaults, or its prefab's values, again. */
  public static Edit resetPart(Selection nodes, String group, String name) {
    List<String> path = List.of(group, name);
    return Edit.of(draft ->
        nodes
            .slots()
            .filter(slot -> draft.tree().data(slot).own().at(path) instanceof Fields)
            .forEach(slot ->
                draft.put(
                    slot,
                    path,
                    draft.tree().data(slot).base().at(path) == null ? Fields.EMPTY : null)));
  }

  public static Edit removePart(Selection nodes, String group, String name) {
    List<String> path = List.of(group, name);
    return Edit.of(draft ->
        nodes
            .slots()
            .forEach(slot ->
                draft.put(
                    slot,
                    path,
                    draft.tree().data(slot).base().at(path) == null ? null : Value.Null.NULL)));
  }

  /** Makes a node's script run one place earlier, with -1, or later. */
  public static Edit reorderScript(int slot, String script, int direction) {
    return Edit.of(draft -> {
      NodeData node = draft.tree().data(slot);
      Fields own = node.own().fields(Keys.SCRIPTS);
      List<String> order = new ArrayList<>(node.scripts().keys());
      int from = order.indexOf(script);
      int to = Math.clamp((long) from + direction, 0, order.size() - 1);
      if (Stream.of(from, to).map(order::get).anyMatch(node.base().fields(Keys.SCRIPTS)::has)) {
        throw new BadInput(
            "a prefab's scripts run first, in its own order; open the prefab to change that");
      }
      Collections.swap(order, from, to);
      draft.put(slot, List.of(Keys.SCRIPTS), own.sorted(order));
    });
  }

  /** A reference to a node, as a file holds it. */
  public static Ref wireTo(NodeTable tree, int target) {
    return Ref.to(tree.id(target), tree.data(target).name());
  }

  /** Whether a node can be the target of a slot. */
  public static boolean qualifies(NodeData node, Kind.Reference slot) {
    return switch (slot.target()) {
      case NODE -> true;
      case SCRIPT ->
          node.scripts().keys().stream()
              .anyMatch(path ->
                  node.scripts().get(path) instanceof Fields
                      && Project.stem(path).equals(slot.part()));
      case COMPONENT -> node.components().get(slot.part()) instanceof Fields;
    };
  }

  /** Stores the parts of a pose that differ; an axis that has not moved keeps its exact value. */
  public static void setPose(Draft draft, int slot, Pose pose) {
    Fields wanted = pose.toFields();
    for (Field field : Keys.TRANSFORM.fields()) {
      Vec3 old = (Vec3) field.in(draft.tree().data(slot).fields());
      Vec3 next = old;
      for (int axis = 0; axis < 3; axis++) {
        double value = Numbers.round(wanted.vector(field.name(), old).get(axis), DECIMALS);
        next = value == Numbers.round(old.get(axis), DECIMALS) ? next : next.with(axis, value);
      }
      if (!next.equals(old) && next.isFinite()) {
        draft.put(slot, List.of(field.name()), next);
      }
    }
  }

  /** A field of a component or script is set only on the nodes that have that part. */
  private static IntStream holders(NodeTable tree, Selection nodes, List<String> path) {
    return nodes
        .slots()
        .filter(slot ->
            path.size() < 3 || tree.data(slot).fields().at(path.subList(0, 2)) instanceof Fields);
  }
}
