package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.compare.Comparison;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Origin;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.gizmo.ComponentGizmos;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.Handle;
import dev.sceneloft.workspace.gizmo.Marker;
import dev.sceneloft.workspace.gizmo.ScenePicker;
import dev.sceneloft.workspace.gizmo.Snapping;
import dev.sceneloft.workspace.gizmo.SunDial;
import dev.sceneloft.workspace.gizmo.Tool;
import dev.sceneloft.workspace.gizmo.ValueHandle;
import dev.sceneloft.workspace.picking.Picking;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.layout.Region;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How the scene is being looked at. None of it is saved in the scene, or undone. */
final class ViewState implements SceneView {
  /** How far the sun's dial is below the axis widget, in pixels. */
  private static final double SUN_DIAL_DROP = 90;

  final Signal changed = new Signal();
  final SceneVisibility visibility;
  final ViewCameras cameras;
  private final ActiveScene active;
  private final EditorAssets editorAssets;
  private final ComponentGizmos gizmos;
  private final Region panel;
  private final Notices notices;
  private @Nullable SceneTool inHand;

  /** What the status bar was told when the tool in hand was taken. */
  private String hint = "";

  private final SplitViews views;

  private final Map<Document, @Nullable Origin> origins = new WeakHashMap<>();

  Tool tool = Tool.MOVE;
  Snapping snapping = Snapping.DEFAULT;
  final Set<Option> options =
      EnumSet.of(
          Option.GRID, Option.WIRES, Option.PREVIEW, Option.EFFECTS, Option.EMPTIES, Option.SUN);

  /** The handle that is under the pointer or being dragged. */
  @Nullable Handle hot;

  /** Which of {@link #valueHandles} is, or -1. */
  int hotValueHandle = -1;

  /** Where the gizmo is instead of at the selection: at a vertex, or where a drag has taken it. */
  @Nullable Vector3dc grip;

  /** How far a drag has gone, in words. */
  String readout = "";

  /** The corners of the box that is being dragged out. */
  List<Vector2dc> box = List.of();

  /** Where the right-click menu was asked for, while it is open. */
  @Nullable Vector2dc menuAt;

  /** Whether the sun's handle is under the pointer, or being dragged. */
  boolean hotSun;

  private List<Object> centreOf = List.of();
  private Vector3dc centre = new Vector3d();

  /** What can be switched on and off. */
  enum Option {
    LOCAL_SPACE,
    CENTRE,
    GRID,

    ALL_RANGES,
    WIRES,
    EMPTIES,
    SUN,
    PREVIEW,
    EFFECTS
  }

  ViewState(
      ActiveScene active,
      EditorAssets editorAssets,
      Play play,
      Comparison comparison,
      ComponentGizmos gizmos,
      Notices notices,
      Region panel,
      SplitViews views,
      ViewCameras cameras) {
    this.active = active;
    this.editorAssets = editorAssets;
    this.views = views;
    this.cameras = cameras;
    visibility = new SceneVisibility(active, play, comparison);
    this.gizmos = gizmos;
    this.notices = notices;
    this.panel = panel;
  }

  @Override
  public Region panel() {
    return panel;
  }

  @Override
  public Snapping snapping() {
    return snapping;
  }

  @Override
  public void showReadout(String text, Vector3dc near) {
    grip = near;
    change(() -> readout = text);
  }

  @Override
  public void hideReadout() {
    grip = null;
    change(() -> readout = "");
  }

  @Override
  public void redraw() {
    changed.fire();
  }

  @Override
  public void toggleTool(SceneTool next) {
    SceneTool last = inHand;
    if (last != null) {
      putDown(last);
    }
    if (!next.equals(last)) {
      // A tool hears only the keys that the view gets.
      views.current().surface().requestFocus();
      next.activate();
      change(() -> inHand = next);
      hint = next.hint();
      notices.tell(hint);
    }
  }

  @Override
  public void putDown(SceneTool last) {
    if (last.equals(inHand)) {
      last.end(Gesture::finish);
      last.deactivate();
      change(() -> inHand = null);
      notices.withdraw(hint);
    }
  }

  @Override
  public @Nullable SceneTool activeTool() {
    return inHand != null && inHand.isAvailable() ? inHand : null;
  }

  /** Ends the tool's drag, and says whether one was under way. */
  boolean endToolDrag(Consumer<Gesture> how) {
    return inHand != null && inHand.end(how);
  }

  /** The picture in the current view: the one that the pointer is in, or was last in. */
  @Nullable RenderRequest shown() {
    return views.current().surface().shown();
  }

  boolean isCurrent(int view) {
    return views.current().index() == view;
  }

  /** Where in the current view a new node goes: at the open menu's click, or else in the middle. */
  Vector2dc aim() {
    Region surface = views.current().surface();
    return menuAt != null ? menuAt : new Vector2d(surface.getWidth() / 2, surface.getHeight() / 2);
  }

  boolean has(Option option) {
    return options.contains(option);
  }

  void change(Runnable change) {
    change.run();
    changed.fire();
  }

  /** That of the current view. */
  Orbit camera() {
    return cameras.of(views.current().index());
  }

  /** Whether the camera has yet to be fitted to the document. */
  boolean isUnframed() {
    return active.document().camera() == null;
  }

  /**
   * A prefab that is opened in place is seen as its instance was; on its own, it is framed anew.
   */
  void followOrigin() {
    Document document = active.document();
    Origin origin = document.origin();
    if (!Objects.equals(origin, origins.put(document, origin))) {
      Matrix4dc placement = visibility.placement();
      document.setCamera(
          origin != null && placement != null && placement.isFinite()
              ? ViewCameras.mainOf(origin.outer()).carried(placement)
              : null);
    }
  }

  void moveCamera(UnaryOperator<Orbit> move) {
    change(() -> cameras.set(views.current().index(), move.apply(camera())));
  }

  /** The gizmo in the current view; null if there is none. */
  @Nullable Gizmo gizmo() {
    return gizmo(shown());
  }

  @Nullable Gizmo gizmo(@Nullable RenderRequest request) {
    Tree tree = active.tree();
    int lead = active.selection().lead();
    if (request == null || !canDragLead() || !gizmos.hasTransformGizmo(tree.data(lead))) {
      return null;
    }
    SceneTool active = activeTool();
    Vector3dc ofParts = active instanceof SubSelectionTool parts ? parts.pivot() : null;
    if (active != null && ofParts == null) {
      return null;
    }
    Vector3dc origin =
        grip != null
            ? grip
            : ofParts != null
                ? ofParts
                : has(Option.CENTRE) ? centre(request) : Transforms.worldPosition(tree, lead);
    return new Gizmo(
        origin, Gizmo.axesOf(tree, lead, has(Option.LOCAL_SPACE)), gizmoTool(), request.view());
  }

  Tool gizmoTool() {
    return activeTool() instanceof PivotTool ? Tool.MOVE : tool;
  }

  /** The handles that the lead's components offer. */
  List<ValueHandle> valueHandles() {
    return valueHandles(shown());
  }

  List<ValueHandle> valueHandles(@Nullable RenderRequest request) {
    return request == null || !canDragLead() || activeTool() != null
        ? List.of()
        : gizmos.handles(active.tree(), active.selection().lead(), request.view());
  }

  /** The sun's dial in the main view; null where there is no lighting to edit, or no room. */
  @Nullable SunDial sunDial(int view, @Nullable RenderRequest request) {
    return view == 0
            && request != null
            && !AxisKnob.isCramped(request.view())
            && has(Option.SUN)
            && active.isEditable()
            && active.document().hasLighting()
        ? new SunDial(
            request.view(),
            AxisKnob.centre(request.view()).add(0, SUN_DIAL_DROP),
            Lighting.TYPE.read(active.tree().header().fields(Keys.LIGHTING)).sunDirection())
        : null;
  }

  /** The dial, if the current view has it. */
  @Nullable SunDial sunDial() {
    return sunDial(views.current().index(), shown());
  }

  private boolean canDragLead() {
    int lead = active.selection().lead();
    return active.isTunable()
        && !active.document().isMaterial()
        && lead != NodeTable.NONE
        && !active.document().marks().isLocked(active.tree(), lead);
  }

  ScenePicker picker(RenderRequest request) {
    Selection selection = active.selection();
    List<Marker> markers =
        new ArrayList<>(
            gizmos.markers(
                request.scene(),
                request.view(),
                slot -> has(Option.ALL_RANGES) || selection.contains(slot)));
    if (has(Option.EMPTIES)) {
      markers.addAll(gizmos.emptyMarkers(request.scene(), request.view(), selection::contains));
    }
    return new ScenePicker(request.scene(), request.view(), markers, active.document().marks());
  }

  /** Selects the nodes between two corners of the current view. */
  void selectBox(Vector2dc from, Vector2dc to, boolean adds) {
    RenderRequest request = shown();
    if (request != null) {
      Selection boxed = picker(request).box(from, to).filter(active.tree()::contains);
      active.select(adds ? active.selection().plus(boxed) : boxed);
    }
  }

  @Override
  public int nodeAt(double x, double y) {
    RenderRequest request = shown();
    Picking.Hit hit =
        request == null ? null : Picking.pick(request.scene(), request.view().rayThrough(x, y));
    return hit != null && active.tree().contains(hit.slot()) ? hit.slot() : NodeTable.NONE;
  }

  @Override
  public Vec3 pointAt(double x, double y) {
    RenderRequest request = shown();
    if (request == null) {
      return camera().focus();
    }
    Ray ray = request.view().rayThrough(x, y);
    Picking.Hit hit = Picking.pick(request.scene(), ray, active.tree()::contains);
    Vector3d focus = camera().focus().toVector();
    Vector3d ground = ray.onPlane(new Vector3d(), new Vector3d(0, 1, 0));
    boolean near = ground != null && ground.distance(focus) < 10 * camera().distance();
    return hit != null
        ? hit.point()
        : Vec3.of(
            ground != null && near
                ? ground
                : requireNonNullElse(ray.onPlane(focus, request.view().forward()), focus));
  }

  /** Fills the view with the selection, or with everything if nothing is selected. */
  void frameSelection() {
    Bounds bounds =
        boundsOf(
            scene(),
            active.selection().isEmpty()
                ? Selection.of(active.tree().roots())
                : active.selection());
    moveCamera(current -> current.frame(bounds));
  }

  /** The scene as it is now, which the picture may not show yet. */
  DrawList scene() {
    RenderRequest request = shown();
    return request != null && request.scene().tree().equals(active.tree())
        ? request.scene()
        : new DrawList(active.tree(), visibility.staging(), editorAssets.assetCache());
  }

  private Vector3dc centre(RenderRequest request) {
    List<Object> source = List.of(request.scene(), active.selection());
    if (!source.equals(centreOf)) {
      centreOf = source;
      centre =
          boundsOf(request.scene(), active.selection().filter(request.scene().tree()::contains))
              .centre();
    }
    return centre;
  }

  static Bounds boundsOf(DrawList scene, Selection nodes) {
    Bounds bounds = scene.bounds(nodes.withDescendants(scene.tree()));
    if (bounds.isEmpty()) {
      Arrays.stream(nodes.tops(scene.tree()))
          .forEach(slot -> bounds.add(Transforms.worldPosition(scene.tree(), slot), 0.5));
    }
    return bounds;
  }
}
