package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.picking.Picking;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** What a click, or a box, takes in one picture. Locked nodes are passed over. */
public record ScenePicker(
    DrawList scene, Viewpoint view, List<Marker> markers, HiddenAndLocked marks) {
  /** The nodes under a point, from front to back. */
  public IntStream nodesAt(Vector2dc point) {
    return Stream.of(
            markers.stream().filter(marker -> marker.hasIconAt(point)).mapToInt(Marker::slot),
            markers.stream().filter(marker -> marker.hasOutlineAt(point)).mapToInt(Marker::slot),
            Picking.all(scene, view.rayThrough(point.x(), point.y()), _ -> true).stream()
                .mapToInt(Picking.Hit::slot))
        .flatMapToInt(slots -> slots)
        .filter(this::isFree);
  }

  /**
   * The node that a click takes: a prefab instance before its part, and the front before the back.
   *
   * @param lead the node that is selected now
   * @param again whether the last click was at the same spot, which goes on to the next node there
   */
  public int click(Vector2dc point, int lead, boolean again) {
    List<Integer> choices =
        nodesAt(point)
            .flatMap(slot -> IntStream.of(instanceOf(slot), slot))
            .distinct()
            .boxed()
            .toList();
    if (choices.isEmpty()) {
      return NodeTable.NONE;
    }
    if (again && choices.contains(lead)) {
      return choices.get((choices.indexOf(lead) + 1) % choices.size());
    }
    int front = nodesAt(point).findFirst().orElseThrow();
    return scene.tree().contains(lead) && instanceOf(lead) == choices.getFirst()
        ? front
        : choices.getFirst();
  }

  /** The nodes that lie wholly in the box between two corners. An instance is taken whole. */
  public Selection box(Vector2dc a, Vector2dc b) {
    Predicate<@Nullable Vector2dc> inside = at -> isInBox(at, a, b);
    IntStream shapes = Picking.within(scene, point -> inside.test(view.project(point))).stream();
    return Selection.of(
        IntStream.concat(
                markers.stream().filter(marker -> inside.test(marker.at())).mapToInt(Marker::slot),
                shapes)
            .filter(this::isFree)
            .map(this::instanceOf)
            .toArray());
  }

  /** Whether a point of the screen lies between two corners. */
  public static boolean isInBox(@Nullable Vector2dc at, Vector2dc a, Vector2dc b) {
    return at != null
        && (at.x() - a.x()) * (at.x() - b.x()) <= 0
        && (at.y() - a.y()) * (at.y() - b.y()) <= 0;
  }

  private boolean isFree(int slot) {
    return !marks.isLocked(scene.tree(), slot);
  }

  private int instanceOf(int slot) {
    Tree tree = scene.tree();
    int instance = tree.data(slot).isInherited() ? tree.slotOf(Ids.head(tree.id(slot))) : slot;
    return instance == NodeTable.NONE || instance == tree.root() ? slot : instance;
  }
}
