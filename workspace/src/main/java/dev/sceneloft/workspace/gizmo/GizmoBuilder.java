package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.scene.DebugLines;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Takes what a {@link ComponentGizmo} draws for one node. All points are in world space. */
public final class GizmoBuilder<T extends Record> {
  private final ComponentType<T> type;
  private final ComponentGizmos.Placed node;
  private final Tree tree;
  private final Viewpoint view;
  private final boolean detailed;
  private final DebugLines lines = new DebugLines();
  private final List<ValueHandle> handles = new ArrayList<>();
  private IconRule icon = IconRule.NEVER;

  /** When the component's icon is drawn. */
  enum IconRule {
    NEVER,
    ALWAYS,
    AS_FALLBACK
  }

  GizmoBuilder(
      ComponentType<T> type,
      Tree tree,
      ComponentGizmos.Placed node,
      Viewpoint view,
      boolean detailed) {
    this.type = type;
    this.tree = tree;
    this.node = node;
    this.view = view;
    this.detailed = detailed;
  }

  /** It is decoded anew at each call, so ask only for what is drawn. */
  public T component() {
    return type.read(storedFields());
  }

  public Tree tree() {
    return tree;
  }

  public int slot() {
    return node.slot();
  }

  public Pose worldPose() {
    return node.pose();
  }

  public Viewpoint view() {
    return view;
  }

  /** Whether ranges and the like are wanted: the node is selected, or the user shows them all. */
  public boolean isDetailed() {
    return detailed;
  }

  /** Draws the component's icon at the node. */
  public void icon() {
    icon = IconRule.ALWAYS;
  }

  /**
   * Draws the icon if the node has no shape to be clicked by. A part of a prefab gets it only when
   * detailed, or icons would hide the prefab.
   */
  public void fallbackIcon() {
    icon = detailed || !tree.data(slot()).isInherited() ? IconRule.AS_FALLBACK : IconRule.NEVER;
  }

  public void line(Vec3 from, Vec3 to) {
    lines.line(from, to, Vec3.ONE);
  }

  public void sphere(Vec3 centre, double radius) {
    lines.sphere(centre, radius, Vec3.ONE);
  }

  /**
   * A handle for a number field that is a distance from the node, such as a radius. It keeps to the
   * field's range.
   */
  public void distanceHandle(String label, String fieldName, Vector3dc direction) {
    Field field = type.descriptor().field(fieldName);
    if (field == null || !(field.kind() instanceof Kind.Scalar range)) {
      throw new IllegalArgumentException(type.name() + " has no number called " + fieldName);
    }
    sliderHandle(
        label,
        worldPose().position(),
        direction,
        range.clamp(((Value.Num) field.in(storedFields())).value()),
        metres -> set(fieldName, Value.of(range.clamp(metres))));
  }

  /** A handle that slides along a line. {@code edit} gets its new distance from {@code origin}. */
  public void sliderHandle(
      String label, Vec3 origin, Vector3dc direction, double distance, DoubleFunction<Edit> edit) {
    handles.add(
        new ValueHandle.Slider(
            label, origin, Vec3.of(direction.normalize(new Vector3d())), distance, edit));
  }

  /** A handle that moves across the screen. {@code edit} gets its new position. */
  public void pointHandle(String label, Vec3 position, Function<Vec3, Edit> edit) {
    handles.add(new ValueHandle.Point(label, position, edit));
  }

  /** The edit that sets one of this component's fields. */
  public Edit set(String field, Value value) {
    return ValueEdits.set(Selection.of(slot()), Keys.component(type.name(), field), value);
  }

  IconRule iconRule() {
    return icon;
  }

  List<List<Vector2dc>> outline() {
    return lines.lines().stream()
        .map(line -> view.project(line.from().toVector(), line.to().toVector()))
        .filter(line -> !line.isEmpty())
        .toList();
  }

  List<ValueHandle> handles() {
    return handles;
  }

  private Fields storedFields() {
    return tree.data(slot()).components().fields(type.name());
  }
}
