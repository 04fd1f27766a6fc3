package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.ui.Context;
import dev.sceneloft.editor.ui.Payload;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.render.Shot;
import dev.sceneloft.runtime.scene.Stroke;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.gizmo.EditorCamera;
import dev.sceneloft.workspace.gizmo.Tool;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.project.Workspace;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The Scene view: the editor's camera, the grid and the gizmo. It draws only on a change. */
public final class ViewportPanel extends BorderPane implements AutoCloseable {
  private final Workspace workspace;
  private final ViewState state;
  private final Overlay overlay = new Overlay();
  private final PicturePane surface;

  private @Nullable Document document;

  /** The tree of a newly opened document, until the camera has been fitted to it. */
  private @Nullable Tree unframed;

  public ViewportPanel(Context context, Supplier<Renderer> renderers) {
    workspace = context.workspace();
    state = new ViewState(workspace);
    surface = new PicturePane(renderers, overlay);
    surface.setId("viewport");
    addCommands(context.commands());
    state.changed.listen(context.controls()::refresh);
    Label hint =
        Ui.grow(
            Ui.explained(
                Ui.label("Alt drag orbits  ·  Right button + WASD flies", "muted"),
                "Orbit: middle or Alt drag\nPan: the same, with Shift\nZoom: the wheel\nFly: right button + WASD"));
    hint.setAlignment(Pos.CENTER_RIGHT);
    setTop(
        Ui.row(
            "strip",
            context.controls().button("grid", Icon.GRID),
            context.controls().button("colliders", Icon.BODY),
            context.controls().button("frame", Icon.FRAME),
            hint));
    setCenter(surface);
    SceneInput input = new SceneInput(workspace, state);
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
                payload instanceof Payload.Asset(String path)
                        && path.endsWith(SceneFile.PREFAB_SUFFIX)
                        && workspace.isEditable()
                    ? () ->
                        workspace
                            .prefabs()
                            .place(
                                path, workspace.tree().root(), state.pointAt(at.getX(), at.getY()))
                    : null);
    Ui.follow(this::refresh, workspace.changed, state.changed, surface.changed);
  }

  /** Where a new node goes: on whatever is in the middle of the view. */
  public Vec3 dropPoint() {
    return state.pointAt(surface.getWidth() / 2, surface.getHeight() / 2);
  }

  /** Where the editor's camera is, and how it is turned. */
  public Viewpoint viewpoint() {
    return state.camera.viewpoint(1, 1);
  }

  public void takeFocus() {
    surface.requestFocus();
  }

  /** The picture on the screen, or null before the first. */
  public @Nullable Shot shown() {
    return state.shown;
  }

  private void addCommands(Commands commands) {
    commands.add(choose("tool.move", "W", Tool.MOVE));
    commands.add(choose("tool.rotate", "E", Tool.ROTATE));
    commands.add(choose("tool.scale", "R", Tool.SCALE));
    commands.add(
        toggle(
            "localSpace",
            "Local Space",
            "X",
            () -> state.localSpace = !state.localSpace,
            () -> state.localSpace));
    commands.add(toggle("grid", "Grid", "G", () -> state.grid = !state.grid, () -> state.grid));
    commands.add(
        toggle(
            "colliders",
            "All Colliders",
            "C",
            () -> state.colliders = !state.colliders,
            () -> state.colliders));
    commands.add(Command.of("frame", "Frame Selection", "F", state::frameSelection));
  }

  private Command choose(String id, String shortcut, Tool tool) {
    return toggle(id, tool.title(), shortcut, () -> state.tool = tool, () -> state.tool == tool);
  }

  private Command toggle(
      String id, String title, String shortcut, Runnable change, BooleanSupplier checked) {
    return Command.of(id, title, shortcut, () -> state.change(change)).checkedWhen(checked);
  }

  private void refresh() {
    if (!workspace.document().equals(document)) {
      document = workspace.document();
      unframed = document.tree();
      state.camera = EditorCamera.HOME;
    }
    Shot shot = surface.shown();
    state.shown = shot;
    if (shot != null
        && unframed != null
        && (shot.scene().tree().equals(unframed) || shot.scene().tree().equals(workspace.tree()))) {
      unframed = null;
      state.camera = state.camera.frame(shot.scene().bounds());
    }
    overlay.setWidth(surface.getWidth());
    overlay.setHeight(surface.getHeight());
    if (getScene() != null) {
      overlay.draw(state, workspace.selection());
    }
    surface.decorate("", workspace.play().isRunning());
    request(surface.getWidth(), surface.getHeight());
  }

  private void request(double width, double height) {
    Tree tree = workspace.tree();
    Selection selected = workspace.selection();
    EditorCamera camera = state.camera;
    boolean fit = unframed != null;
    boolean grid = state.grid;
    boolean allColliders = state.colliders;
    GameFrame frame = workspace.play().frame();
    surface.draw(
        List.of(tree, selected, camera, grid, allColliders),
        scale ->
            new RenderThread.Request(
                tree,
                scale,
                (scene, smooth) -> {
                  EditorCamera placed = fit ? camera.frame(scene.bounds()) : camera;
                  List<Stroke> lines =
                      Stream.concat(
                              frame == null ? Stream.empty() : frame.strokes().stream(),
                              scene
                                  .colliders(slot -> allColliders || selected.contains(slot))
                                  .stream())
                          .toList();
                  return new Shot(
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
    surface.close();
  }
}
