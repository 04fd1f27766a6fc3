package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.picking.Picking;
import dev.sceneloft.workspace.task.Progress;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Lines nodes up, spaces them and rests them on what is below, by the boxes around their shapes.
 */
public final class Arrangement {
  /** Shapes are held as floats, which leaves noise beyond this many decimals. */
  private static final int DECIMALS = 5;

  private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

  /** Where across a node's box its feet are tried. */
  private static final double[][] FEET = {
    {0.5, 0.5}, {0.1, 0.1}, {0.1, 0.9}, {0.9, 0.1}, {0.9, 0.9}
  };

  private final DrawList scene;
  private final BitSet moving;
  private final SequencedMap<Integer, Bounds> boxes = new LinkedHashMap<>();

  /** Measures the nodes, which takes a pass over the scene. */
  public Arrangement(DrawList scene, Selection nodes) {
    this.scene = scene;
    Tree tree = scene.tree();
    moving = nodes.withDescendants(tree);
    Bounds[] boxOfSlot = new Bounds[tree.capacity()];
    for (int top : TreeEdits.topsBelowRoot(tree, nodes, "arranged")) {
      Bounds box = new Bounds();
      boxes.put(top, box);
      tree.subtree(top).forEach(slot -> boxOfSlot[slot] = box);
    }
    scene.forEachVertex(
        slot -> boxOfSlot[slot] != null, (vertex, slot) -> boxOfSlot[slot].add(vertex));
    boxes.forEach((top, box) -> {
      if (box.isEmpty()) {
        box.add(Transforms.worldPosition(tree, top));
      }
    });
  }

  /**
   * Brings one side of each to that of all together: 0 is the low side, 0.5 the middle, 1 the high.
   */
  public Edit align(int axis, double side) {
    double low = boxes.values().stream().mapToDouble(box -> box.across(axis, 0)).min().orElse(0);
    double high = boxes.values().stream().mapToDouble(box -> box.across(axis, 1)).max().orElse(0);
    Map<Integer, Double> shifts = new HashMap<>();
    boxes.forEach(
        (top, box) -> shifts.put(top, low + side * (high - low) - box.across(axis, side)));
    return shift(axis, shifts);
  }

  /** Leaves equal gaps between them. The two outer ones stay. */
  public Edit distribute(int axis) {
    List<Map.Entry<Integer, Bounds>> row =
        boxes.entrySet().stream()
            .sorted(Comparator.comparingDouble(entry -> entry.getValue().across(axis, 0.5)))
            .toList();
    ToDoubleFunction<Bounds> size = box -> box.across(axis, 1) - box.across(axis, 0);
    double at = row.getFirst().getValue().across(axis, 0);
    double gap =
        (row.getLast().getValue().across(axis, 1)
                - at
                - boxes.values().stream().mapToDouble(size).sum())
            / Math.max(1, row.size() - 1);
    Map<Integer, Double> shifts = new HashMap<>();
    for (Map.Entry<Integer, Bounds> entry : row) {
      shifts.put(entry.getKey(), at - entry.getValue().across(axis, 0));
      at += size.applyAsDouble(entry.getValue()) + gap;
    }
    return shift(axis, shifts);
  }

  /**
   * Rests each on the highest surface under it, or else on the ground plane. A sunken one rises.
   */
  public Edit dropToFloor(Progress progress) {
    Map<Integer, Double> shifts = new HashMap<>();
    boxes.forEach((top, box) -> {
      progress.report(shifts.size(), boxes.size());
      double floor =
          Arrays.stream(FEET)
              .map(foot ->
                  new Ray(
                      new Vector3d(
                          box.across(0, foot[0]),
                          box.across(1, 0.75) + 1e-3,
                          box.across(2, foot[1])),
                      DOWN))
              .flatMap(ray -> Picking.all(scene, ray, slot -> !moving.get(slot)).stream().limit(1))
              .mapToDouble(hit -> hit.point().y())
              .max()
              .orElse(0);
      shifts.put(top, floor - box.across(1, 0));
    });
    return shift(1, shifts);
  }

  private static Edit shift(int axis, Map<Integer, Double> shifts) {
    return Edit.of(draft ->
        shifts.forEach((slot, by) -> {
          if (draft.tree().contains(slot)) {
            PoseEdits.shift(
                draft, slot, new Vector3d().setComponent(axis, Numbers.round(by, DECIMALS)));
          }
        }));
  }
}
