package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The gizmos that plugins have registered, and the markers and handles that they give. */
public final class ComponentGizmos {
  /** More than this would hide the scene. */
  private static final int MAX_MARKERS = 200;

  /** Looking for the place of more empty nodes than this would slow each picture down. */
  private static final int MAX_EMPTIES = 2000;

  private final ExtensionPoint<Entry<?>> entries = new ExtensionPoint<>();
  private final ExtensionPoint<String> screenSpace = new ExtensionPoint<>();
  private final Map<DrawList, Index> indexes = Collections.synchronizedMap(new WeakHashMap<>());

  public final Signal changed = entries.changed;
  public final Pivots pivots = new Pivots();

  /** A node with its world pose. */
  record Placed(int slot, Pose pose) {}

  private record Entry<T extends Record>(ComponentType<T> type, ComponentGizmo<T> gizmo) {
    boolean isOn(NodeData node) {
      return node.components().get(type.name()) instanceof Fields;
    }

    GizmoBuilder<T> build(Tree tree, Placed node, Viewpoint view, boolean detailed) {
      GizmoBuilder<T> builder = new GizmoBuilder<>(type, tree, node, view, detailed);
      gizmo.build(builder);
      return builder;
    }
  }

  /**
   * The nodes of one picture that have each gizmo, and which nodes have a shape or nothing at all.
   */
  private record Index(
      List<Entry<?>> entries, List<List<Placed>> nodes, BitSet shapes, List<Placed> empties) {}

  public ComponentGizmos() {
    screenSpace.changed.listen(changed::fire);
  }

  public <T extends Record> Registration add(ComponentType<T> type, ComponentGizmo<T> gizmo) {
    return entries.add(new Entry<>(type, gizmo));
  }

  /** See {@link #hasTransformGizmo}. */
  public Registration addScreenSpace(ComponentType<?> type) {
    return screenSpace.add(type.name());
  }

  /** False for a node with none but screen-space components, to which a transform means nothing. */
  public boolean hasTransformGizmo(NodeData node) {
    return node.components().isEmpty() || !screenSpace.all().containsAll(node.components().keys());
  }

  /**
   * From any thread: finds a picture's gizmos and their poses, so that {@link #markers} does not
   * have to.
   */
  public void prepare(DrawList scene) {
    indexOf(scene);
  }

  /** The markers of a picture. {@code detailed} is as in {@link GizmoBuilder#isDetailed}. */
  public List<Marker> markers(DrawList scene, Viewpoint view, IntPredicate detailed) {
    Index index = indexOf(scene);
    List<Marker> markers = new ArrayList<>();
    BitSet fallbacks = new BitSet();
    for (int i = 0; i < index.entries().size(); i++) {
      Entry<?> entry = index.entries().get(i);
      for (Placed node : index.nodes().get(i)) {
        int slot = node.slot();
        Vector2d at = inView(view, node.pose().position());
        if (markers.size() == MAX_MARKERS || (at == null && !detailed.test(slot))) {
          continue;
        }
        GizmoBuilder<?> built = entry.build(scene.tree(), node, view, detailed.test(slot));
        boolean isFallback =
            built.iconRule() == GizmoBuilder.IconRule.AS_FALLBACK
                && !index.shapes().get(slot)
                && !fallbacks.get(slot);
        fallbacks.set(slot, isFallback || fallbacks.get(slot));
        Marker marker =
            new Marker(
                slot,
                entry.type().name(),
                node.pose().position(),
                isFallback || built.iconRule() == GizmoBuilder.IconRule.ALWAYS ? at : null,
                built.outline());
        if (marker.at() != null || !marker.outline().isEmpty()) {
          markers.add(marker);
        }
      }
    }
    return markers;
  }

  /**
   * The icons of the nodes that nothing else shows, such as spawn points. A group is seen by its
   * children, and a part of a prefab only gets one when {@code detailed}.
   */
  public List<Marker> emptyMarkers(DrawList scene, Viewpoint view, IntPredicate detailed) {
    return indexOf(scene).empties().stream()
        .filter(node -> !scene.tree().data(node.slot()).isInherited() || detailed.test(node.slot()))
        .map(node ->
            new Marker(
                node.slot(),
                "",
                node.pose().position(),
                inView(view, node.pose().position()),
                List.of()))
        .filter(marker -> marker.at() != null)
        .limit(MAX_MARKERS)
        .toList();
  }

  /** The handles of one node's gizmos. */
  public List<ValueHandle> handles(Tree tree, int slot, Viewpoint view) {
    return entries.all().stream()
        .filter(entry -> entry.isOn(tree.data(slot)))
        .flatMap(entry ->
            Stream.ofNullable(place(tree, slot, new BitSet(), entry.gizmo().showsWhenHidden()))
                .flatMap(node -> entry.build(tree, node, view, true).handles().stream()))
        .toList();
  }

  private Index indexOf(DrawList scene) {
    List<Entry<?>> now = entries.all();
    Index index = indexes.get(scene);
    if (index == null || !index.entries().equals(now)) {
      index = index(scene, now);
      indexes.put(scene, index);
    }
    return index;
  }

  private static Index index(DrawList scene, List<Entry<?>> entries) {
    Tree tree = scene.tree();
    List<List<Placed>> nodes =
        entries.stream()
            .map(entry ->
                scene
                    .nodesWith(entry.type().name())
                    .filter(slot ->
                        entry.isOn(tree.data(slot)) && !scene.overrides().shapeless().get(slot))
                    .boxed()
                    .flatMap(slot ->
                        Stream.ofNullable(
                            place(
                                tree,
                                slot,
                                scene.overrides().hidden(),
                                entry.gizmo().showsWhenHidden())))
                    .toList())
            .toList();
    return new Index(
        entries,
        nodes,
        withShapes(scene, nodes.stream().flatMap(List::stream).toList()),
        empties(scene));
  }

  private static List<Placed> empties(DrawList scene) {
    Tree tree = scene.tree();
    return IntStream.range(0, tree.capacity())
        .filter(slot ->
            tree.contains(slot)
                && tree.data(slot).components().isEmpty()
                && tree.firstChild(slot) == NodeTable.NONE
                && tree.parent(slot) != NodeTable.NONE
                && !scene.overrides().shapeless().get(slot))
        .limit(MAX_EMPTIES)
        .boxed()
        .flatMap(slot -> Stream.ofNullable(place(tree, slot, scene.overrides().hidden(), false)))
        .toList();
  }

  /** A set that says, for each of some nodes, whether it has a shape. */
  private static BitSet withShapes(DrawList scene, List<Placed> nodes) {
    BitSet shapes = new BitSet();
    boolean mayBeOthers = false;
    for (Placed node : nodes) {
      Fields components = scene.tree().data(node.slot()).components();
      // A model that is still being read is in no batch yet.
      boolean isMesh = components.get(Mesh.TYPE.name()) instanceof Fields;
      shapes.set(node.slot(), isMesh);
      mayBeOthers |= !isMesh && components.size() > 1;
    }
    for (Batch batch : mayBeOthers ? scene.batches() : List.<Batch>of()) {
      IntStream.range(0, batch.count()).map(batch::slot).forEach(shapes::set);
    }
    return shapes;
  }

  /** Null if the gizmo does not show, because of the node or one above it. */
  private static @Nullable Placed place(
      Tree tree, int slot, BitSet hidden, boolean showsWhenHidden) {
    for (int at = slot; at != NodeTable.NONE; at = tree.parent(at)) {
      NodeData node = tree.data(at);
      if (!node.isEnabled() || ((!node.isVisible() || hidden.get(at)) && !showsWhenHidden)) {
        return null;
      }
    }
    Matrix4d world = Transforms.world(tree, slot);
    return world.isFinite() ? new Placed(slot, Pose.IDENTITY.fitting(world)) : null;
  }

  private static @Nullable Vector2d inView(Viewpoint view, Vec3 point) {
    Vector2d at = view.project(point.toVector());
    return at != null && at.x >= 0 && at.y >= 0 && at.x <= view.width() && at.y <= view.height()
        ? at
        : null;
  }
}
