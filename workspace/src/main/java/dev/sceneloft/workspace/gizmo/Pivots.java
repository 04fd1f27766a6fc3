package dev.sceneloft.workspace.gizmo;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves nodes' pivots, while their shapes and children stay where they are in the world. */
public final class Pivots {
  public static final String LABEL = "Move Pivot";

  private final ExtensionPoint<Entry> rules = new ExtensionPoint<>();

  private record Entry(String component, PivotRule rule) {}

  public Registration add(ComponentType<?> type, PivotRule rule) {
    return rules.add(new Entry(type.name(), rule));
  }

  /**
   * Takes each node's pivot to a point of the world. What is fixed to its node, as a model or a
   * light is, gets a new parent there instead, which is then selected in its place.
   */
  public Edit move(Selection nodes, IntFunction<Vector3dc> target, AssetCache assets) {
    return draft -> {
      Selection selected = nodes;
      for (int slot : nodes.slots().filter(draft.tree()::contains).toArray()) {
        int holder = move(draft, slot, target.apply(slot), assets);
        if (holder != slot) {
          selected =
              selected
                  .toggle(slot)
                  .toggle(holder)
                  .ledBy(slot == selected.lead() ? holder : selected.lead());
        }
      }
      return selected;
    };
  }

  /** Returns the node that has the pivot. */
  private int move(Draft draft, int slot, Vector3dc to, AssetCache assets) {
    NodeTable tree = draft.tree();
    NodeData node = tree.data(slot);
    Vector3d offset = to.sub(Transforms.worldPosition(tree, slot), new Vector3d());
    Vector3d back =
        Transforms.inverseWorld(tree, slot).transformDirection(new Vector3d(offset)).negate();
    if (!back.isFinite()) {
      throw new BadInput("\"" + node.name() + "\" has a scale of 0, so its pivot cannot move");
    }
    if (offset.length() < 1e-6) {
      return slot;
    }
    List<String> components =
        node.components().keys().stream()
            .filter(name -> node.components().get(name) instanceof Fields)
            .toList();
    List<Entry> known =
        rules.all().stream().filter(entry -> components.contains(entry.component())).toList();
    // Inside an instance, every child would need an override.
    if (known.size() < components.size() || node.instance() != null) {
      return addParent(draft, slot, offset);
    }
    known.forEach(entry -> entry.rule().shift(tree, slot, back, assets).writeTo(draft));
    PoseEdits.shiftAlone(draft, slot, offset);
    return slot;
  }

  private static int addParent(Draft draft, int slot, Vector3dc offset) {
    NodeTable tree = draft.tree();
    NodeData node = tree.data(slot);
    int parent = tree.parent(slot);
    if (parent == NodeTable.NONE || node.isInherited()) {
      throw new BadInput(
          "\""
              + node.name()
              + "\" needs a new parent to hold its pivot, and "
              + (node.isInherited()
                  ? "is part of a prefab; open the prefab to move it"
                  : "is the root"));
    }
    Pose pose = Pose.of(tree, slot);
    Selection holder =
        requireNonNull(
            TreeEdits.add(new Preset(node.name() + " Pivot", Fields.EMPTY), parent, pose.position())
                .writeTo(draft));
    TreeEdits.move(holder, parent, slot).writeTo(draft);
    ValueEdits.setPose(draft, holder.lead(), new Pose(pose.position(), pose.rotation(), Vec3.ONE));
    PoseEdits.shift(draft, holder.lead(), offset);
    TreeEdits.move(Selection.of(slot), holder.lead(), NodeTable.NONE).writeTo(draft);
    return holder.lead();
  }
}
