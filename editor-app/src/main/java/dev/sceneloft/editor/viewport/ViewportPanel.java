package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.audio.Sound;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.MediaEdits;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import dev.sceneloft.workspace.geometry.MeshSelection;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The Scene view: the editor's camera, the grid and the gizmo. It draws only on a change. */
public final class ViewportPanel extends BorderPane implements AutoCloseable {
  /** Seconds after which {@link #firstPicture} is given up on, as where the view is hidden. */
  private static final int PATIENCE = 5;

  /** Ends when the scene is first on the screen. Work that would delay that waits for it. */
  public final CompletableFuture<Boolean> firstPicture =
      new CompletableFuture<Boolean>().completeOnTimeout(false, PATIENCE, TimeUnit.SECONDS);

  private final Workspace workspace;
  private final ViewState state;
  private final Overlay overlay;
  private final PicturePane surface;
  private final CameraPreview preview;
  private final EffectPreview effects;
  private final ShapeBar shapeBar;

  public ViewportPanel(Context context, Supplier<Renderer> renderers) {
    workspace = context.workspace();
    state = new ViewState(workspace, this::shown);
    overlay = new Overlay(workspace, state);
    surface = new PicturePane(renderers, overlay);
    surface.setId("viewport");
    preview = new CameraPreview(renderers);
    effects = new EffectPreview(workspace);
    surface.getChildren().add(preview.pane);
    new ViewCommands(context, state).register();
    new ShapeCommands(context, state, this).register();
    CommandControls controls = context.controls();
    shapeBar = new ShapeBar(controls, state);
    state.changed.listen(controls::refresh);
    Label hint =
        Ui.grow(
            Ui.explained(
                Ui.label("Alt drag orbits  ·  Right button flies", "muted"),
                "Orbit: middle or Alt drag\nPan: the same, with Shift\nZoom: the wheel\nFly: right button, with W A S D unless you rebind them\nWhile dragging: Ctrl snaps in steps, Shift to surfaces"));
    hint.setAlignment(Pos.CENTER_RIGHT);
    hint.setPrefWidth(0);
    setTop(
        Ui.row(
            "strip",
            controls.button("orthographic", Icon.ORTHOGRAPHIC),
            controls.button("grid", Icon.GRID),
            controls.button("colliders", Icon.BODY),
            controls.button("ranges", Icon.LIGHT),
            controls.button("wires", Icon.WIRE),
            controls.button("frame", Icon.FRAME),
            Ui.styled(new Region(), "gap"),
            controls.button("shape.box", Icon.CUBE),
            controls.button("shape.ramp", Icon.RAMP),
            controls.button("shape.stairs", Icon.STAIRS),
            controls.button("shape.cylinder", Icon.CYLINDER),
            new Breadcrumb(workspace),
            hint));
    setCenter(new StackPane(surface, shapeBar));
    shapeBar.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> takeFocus());

    SceneInput input = new SceneInput(context, state);
    surface.addEventHandler(MouseEvent.ANY, input::onMouse);
    surface.setOnScroll(input::onScroll);
    surface.onKeys(input::onKey);
    surface
        .focusedProperty()
        .addListener((_, _, focused) -> {
          if (!focused) {
            input.onFocusLost();
          }
        });
    context
        .drags()
        .target(
            surface,
            (payload, at) ->
                payload instanceof Payload.Asset(String path) && workspace.active().isEditable()
                    ? offer(path, at)
                    : null);
    Ui.follow(
        this::refresh,
        workspace.active().changed,
        workspace.analysis().changed,
        workspace.comparison().changed,
        workspace.sharing().changed,
        state.changed,
        effects.ticked,
        surface.changed,
        preview.pane.changed);
  }

  /** Where a new node goes: on whatever is in the middle of the view. */
  public Vec3 dropPoint() {
    return state.pointAt(surface.getWidth() / 2, surface.getHeight() / 2);
  }

  /** Where the editor's camera is, and how it is turned. */
  public Viewpoint viewpoint() {
    return state.camera().viewpoint(1, 1);
  }

  public void takeFocus() {
    surface.requestFocus();
  }

  /** The picture on the screen, or null before the first. */
  public @Nullable RenderRequest shown() {
    return surface.shown();
  }

  /** The gizmo on the screen, or null. */
  public @Nullable Gizmo gizmo() {
    return state.gizmo();
  }

  private @Nullable Runnable offer(String path, Point2D at) {
    Tree tree = workspace.active().tree();
    if (Prefabs.canPlace(path)) {
      return () ->
          workspace.prefabs().place(path, tree.root(), state.pointAt(at.getX(), at.getY()));
    }
    if (Sound.class.equals(workspace.currentProject().get().media().typeOf(path))) {
      return () ->
          workspace
              .active()
              .edit("Add Sound", MediaEdits.add(tree, path, state.pointAt(at.getX(), at.getY())));
    }
    int slot =
        workspace.currentProject().get().media().typeOf(path) == null
            ? NodeTable.NONE
            : state.nodeAt(at.getX(), at.getY());
    Blockout mesh =
        slot != NodeTable.NONE && path.endsWith(Material.SUFFIX)
            ? state.shaping.edits().blockoutOf(tree.data(slot))
            : null;
    Edit dress =
        mesh != null
            ? dressFace(slot, mesh, at, path)
            : slot == NodeTable.NONE ? null : MediaEdits.dress(tree, slot, path);
    return dress == null ? null : () -> workspace.active().edit("Set Material", dress);
  }

  /** For the face under the pointer, and with it all that are selected if it is one of them. */
  private @Nullable Edit dressFace(int slot, Blockout mesh, Point2D at, String material) {
    int face =
        MeshSelection.none(MeshSelection.Sort.FACES)
            .at(
                mesh,
                Transforms.world(workspace.active().tree(), slot),
                requireNonNull(shown()).view(),
                new Vector2d(at.getX(), at.getY()));
    MeshSelection parts = state.shaping.parts();
    boolean selected =
        slot == state.shaping.slot()
            && parts.sort() == MeshSelection.Sort.FACES
            && parts.chosen().contains(face);
    return face < 0
        ? null
        : GeometryEdits.dress(slot, mesh, selected ? parts.chosen() : Set.of(face), material);
  }

  private void refresh() {
    shapeBar.refresh();
    state.followOrigin();
    RenderRequest request = surface.shown();
    if (request != null
        && request.scene().tree().equals(workspace.active().tree())
        && !request.scene().assetCache().isBehind()) {
      if (workspace.active().isEditable()) {
        firstPicture.complete(true);
      }
      if (state.isUnframed()) {
        state.moveCamera(camera -> camera.frame(request.scene().bounds()));
      }
    }
    workspace.sharing().look(viewpoint());
    overlay.setWidth(surface.getWidth());
    overlay.setHeight(surface.getHeight());
    if (getScene() != null) {
      overlay.draw();
    }
    surface.decorate("", workspace.play().isRunning());
    preview.show(
        workspace.active().tree(),
        workspace.editorAssets().assetCache(),
        state.has(ViewState.Option.PREVIEW)
            ? workspace.active().selection().lead()
            : NodeTable.NONE,
        surface);
    request(surface.getWidth(), surface.getHeight());
  }

  private void request(double width, double height) {
    Tree tree = effects.tree(state.has(ViewState.Option.EFFECTS) && getScene() != null);
    AssetCache assetCache = workspace.editorAssets().assetCache();
    // An outline would only be in a brush's way, and costs a second drawing of the terrain.
    Selection selected =
        state.shaping.tool() instanceof Brush.Action
            ? Selection.EMPTY
            : workspace.active().selection();
    ViewOverrides staging = state.visibility.staging();
    Orbit camera = state.camera();
    boolean fit = state.isUnframed();
    boolean grid = state.has(ViewState.Option.GRID);
    boolean allColliders = state.has(ViewState.Option.ALL_COLLIDERS);
    GameFrame frame = workspace.play().frame();
    surface.draw(
        List.of(tree, selected, staging, assetCache, camera, grid, allColliders),
        scale ->
            new RenderThread.Request(
                tree,
                staging,
                assetCache,
                scale,
                (scene, smooth) -> {
                  Orbit placed = fit ? camera.frame(scene.bounds()) : camera;
                  List<DebugLine> lines =
                      Stream.concat(
                              frame == null ? Stream.empty() : frame.strokes().stream(),
                              scene
                                  .colliders(slot -> allColliders || selected.contains(slot))
                                  .stream())
                          .toList();
                  return new RenderRequest(
                      scene,
                      placed.viewpoint(width, height),
                      scale,
                      grid ? placed.focus() : null,
                      selected.withDescendants(tree),
                      lines,
                      smooth);
                },
                (_, _) -> {}));
  }

  @Override
  public void close() {
    firstPicture.complete(false);
    effects.stop();
    surface.close();
    preview.close();
  }
}
