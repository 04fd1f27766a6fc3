package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.ui.UiLayer;
import dev.sceneloft.runtime.ui.UiSlider;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Origin;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.Handle;
import dev.sceneloft.workspace.gizmo.Marker;
import dev.sceneloft.workspace.gizmo.ScenePicker;
import dev.sceneloft.workspace.gizmo.Snapping;
import dev.sceneloft.workspace.gizmo.Tool;
import dev.sceneloft.workspace.picking.Picking;
import dev.sceneloft.workspace.task.Signal;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How the scene is being looked at. None of it is saved in the scene, or undone. */
final class ViewState {
  final Signal changed = new Signal();
  final SceneVisibility visibility;
  final Shaping shaping;
  private final PointerTool blocks;
  private final PointerTool brush;
  private final Workspace workspace;
  private final Supplier<@Nullable RenderRequest> picture;

  private final Map<Document, @Nullable Origin> origins = new WeakHashMap<>();

  Tool tool = Tool.MOVE;
  Snapping snapping = Snapping.DEFAULT;
  final Set<Option> options = EnumSet.of(Option.GRID, Option.WIRES, Option.PREVIEW, Option.EFFECTS);

  /** The handle that is under the pointer or being dragged. */
  @Nullable Handle hot;

  /** Where the gizmo is instead of at the selection: at a vertex, or where a drag has taken it. */
  @Nullable Vector3dc grip;

  /** How far a drag has gone, in words. */
  String readout = "";

  /** The corners of the box that is being dragged out. */
  List<Vector2dc> box = List.of();

  private List<Object> centreOf = List.of();
  private Vector3dc centre = new Vector3d();

  /** What can be switched on and off. */
  enum Option {
    LOCAL_SPACE,
    CENTRE,
    GRID,
    ALL_COLLIDERS,
    ALL_RANGES,
    WIRES,
    PREVIEW,
    EFFECTS
  }

  ViewState(Workspace workspace, Supplier<@Nullable RenderRequest> picture) {
    this.workspace = workspace;
    this.picture = picture;
    visibility = new SceneVisibility(workspace);
    shaping = new Shaping(workspace);
    blocks = new BlockTool(this);
    brush = new BrushTool(this);
  }

  /** What has the primary button, unless that selects and drags the gizmo. */
  @Nullable PointerTool pointerTool() {
    return shaping.tool() instanceof Block
        ? blocks
        : shaping.tool() instanceof Brush.Action ? brush : null;
  }

  /** Ends a block or a stroke that is under way, and says whether there was one. */
  boolean endShaping(Consumer<Gesture> how) {
    boolean drew = blocks.end(how);
    return brush.end(how) || drew;
  }

  /** The picture on the screen. */
  @Nullable RenderRequest shown() {
    return picture.get();
  }

  boolean has(Option option) {
    return options.contains(option);
  }

  void change(Runnable change) {
    change.run();
    changed.fire();
  }

  /** Each document has its own. */
  Orbit camera() {
    return cameraOf(workspace.active().document());
  }

  private static Orbit cameraOf(Document document) {
    return requireNonNullElse(document.camera(), Orbit.HOME);
  }

  /** Whether the camera has yet to be fitted to the document. */
  boolean isUnframed() {
    return workspace.active().document().camera() == null;
  }

  /**
   * A prefab that is opened in place is seen as its instance was; on its own, it is framed anew.
   */
  void followOrigin() {
    Document document = workspace.active().document();
    Origin origin = document.origin();
    if (!Objects.equals(origin, origins.put(document, origin))) {
      Matrix4dc placement = visibility.placement();
      document.setCamera(
          origin != null && placement != null && placement.isFinite()
              ? cameraOf(origin.outer()).carried(placement)
              : null);
    }
  }

  void moveCamera(UnaryOperator<Orbit> move) {
    change(() -> workspace.active().document().setCamera(move.apply(camera())));
  }

  /** The gizmo, in the picture on the screen; null if there is none. */
  @Nullable Gizmo gizmo() {
    RenderRequest request = shown();
    Tree tree = workspace.active().tree();
    int lead = workspace.active().selection().lead();
    if (request == null
        || !workspace.active().isTunable()
        || lead == NodeTable.NONE
        || isOnlyOnScreen(tree.data(lead))
        || workspace.active().document().marks().isLocked(tree, lead)) {
      return null;
    }
    Blockout mesh = shaping.meshInParts();
    Vector3dc ofParts = mesh == null ? null : shaping.parts().centre(mesh, shaping.toWorld());
    if (shaping.tool() != null && ofParts == null) {
      return null;
    }
    Vector3dc origin =
        grip != null
            ? grip
            : ofParts != null
                ? ofParts
                : has(Option.CENTRE) ? centre(request) : Transforms.worldPosition(tree, lead);
    return new Gizmo(
        origin, Gizmo.axesOf(tree, lead, has(Option.LOCAL_SPACE)), tool, request.view());
  }

  /** The HUD is placed in the Game view, and a transform means nothing to it. */
  private static boolean isOnlyOnScreen(NodeData node) {
    return !node.components().isEmpty()
        && List.of(UiLayer.TYPE.name(), UiElement.TYPE.name(), UiSlider.TYPE.name())
            .containsAll(node.components().keys());
  }

  ScenePicker pointing(RenderRequest request) {
    Selection selection = workspace.active().selection();
    return new ScenePicker(
        request.scene(),
        request.view(),
        Marker.in(
            request.scene(),
            request.view(),
            slot -> has(Option.ALL_RANGES) || selection.contains(slot)),
        workspace.active().document().marks());
  }

  /** The node whose shape is under the pointer, or none. */
  int nodeAt(double x, double y) {
    RenderRequest request = shown();
    Picking.Hit hit =
        request == null ? null : Picking.pick(request.scene(), request.view().rayThrough(x, y));
    return hit != null && workspace.active().tree().contains(hit.slot())
        ? hit.slot()
        : NodeTable.NONE;
  }

  /**
   * The point under the pointer: on a shape, on the ground, or else at the distance of the focus.
   */
  Vec3 pointAt(double x, double y) {
    RenderRequest request = shown();
    if (request == null) {
      return camera().focus();
    }
    Ray ray = request.view().rayThrough(x, y);
    Picking.Hit hit = Picking.pick(request.scene(), ray);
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
            workspace.active().selection().isEmpty()
                ? Selection.of(workspace.active().tree().roots())
                : workspace.active().selection());
    moveCamera(current -> current.frame(bounds));
  }

  /** The scene as it is now, which the picture may not show yet. */
  DrawList scene() {
    RenderRequest request = shown();
    return request != null && request.scene().tree().equals(workspace.active().tree())
        ? request.scene()
        : new DrawList(
            workspace.active().tree(), visibility.staging(), workspace.editorAssets().assetCache());
  }

  private Vector3dc centre(RenderRequest request) {
    List<Object> source = List.of(request.scene(), workspace.active().selection());
    if (!source.equals(centreOf)) {
      centreOf = source;
      centre =
          boundsOf(
                  request.scene(),
                  workspace.active().selection().filter(request.scene().tree()::contains))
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
