package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.ui.Context;
import dev.sceneloft.editor.ui.Payload;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.render.Shot;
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
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.event.EventType;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The picture of the scene or of the game. It draws only when something has changed. */
public final class ViewportPanel extends BorderPane implements AutoCloseable {
  private final Workspace workspace;
  private final ViewState state;
  private final RenderThread renderer;
  private final ImageView image = new ImageView();
  private final Overlay overlay = new Overlay();
  private final Label notice = Ui.paragraph("", "viewport-notice");
  private final Label hint = Ui.grow(Ui.label("", "muted"));
  private final Region border = Ui.styled(new Region(), "play-border");
  private final StackPane surface =
      Ui.styled(new StackPane(image, overlay, notice, border), "surface");
  private final GameInput gameInput;
  private final Runnable requestRefresh;

  private @Nullable Document document;
  private boolean playing;
  private boolean gameViewBeforePlay;
  private @Nullable String failure;

  /** The tree of a newly opened document, until the camera has been fitted to it. */
  private @Nullable Tree unframed;

  /** All that the last request depended on. */
  private List<Object> requested = List.of();

  public ViewportPanel(Context context, Supplier<Renderer> renderers) {
    workspace = context.workspace();
    state = new ViewState(workspace);
    gameInput = new GameInput(workspace.play(), surface);
    renderer = new RenderThread(renderers, this::show, why -> state.change(() -> failure = why));
    addCommands(context.commands());
    state.changed.listen(context.controls()::refresh);
    surface.setId("viewport");
    surface.setMinSize(0, 0);
    image.setManaged(false);
    border.setMouseTransparent(true);
    overlay.setManaged(false);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(surface.widthProperty());
    clip.heightProperty().bind(surface.heightProperty());
    surface.setClip(clip);
    notice.setMouseTransparent(true);
    hint.setAlignment(Pos.CENTER_RIGHT);
    setTop(
        Ui.row(
            "strip",
            viewButton(context, "view.scene", Icon.SCENE, "Scene"),
            viewButton(context, "view.game", Icon.GAME, "Game"),
            hint));
    setCenter(surface);
    routeInput(new SceneInput(workspace, state));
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
    requestRefresh = Ui.follow(this::refresh, workspace.changed, state.changed);
    surface.layoutBoundsProperty().addListener((_, _, _) -> requestRefresh.run());
    sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::renderScaleXProperty)
        .addListener((_, _, _) -> requestRefresh.run());
    renderer.start();
  }

  /** Where a new node goes: on whatever is in the middle of the view. */
  public Vec3 dropPoint() {
    return state.pointAt(surface.getWidth() / 2, surface.getHeight() / 2);
  }

  public void takeFocus() {
    surface.requestFocus();
  }

  /** The picture on the screen, or null before the first. */
  public @Nullable Shot shown() {
    return state.shown;
  }

  private void addCommands(Commands commands) {
    BiConsumer<Command, BooleanSupplier> add =
        (command, checked) -> commands.add(command.checkedWhen(checked));
    add.accept(
        change("tool.move", "Move", "W", () -> state.tool = Tool.MOVE),
        () -> state.tool == Tool.MOVE);
    add.accept(
        change("tool.rotate", "Rotate", "E", () -> state.tool = Tool.ROTATE),
        () -> state.tool == Tool.ROTATE);
    add.accept(
        change("tool.scale", "Scale", "R", () -> state.tool = Tool.SCALE),
        () -> state.tool == Tool.SCALE);
    add.accept(
        change("localSpace", "Local Space", "X", () -> state.localSpace = !state.localSpace),
        () -> state.localSpace);
    add.accept(change("grid", "Grid", "G", () -> state.grid = !state.grid), () -> state.grid);
    add.accept(
        change("view.scene", "Scene View", "Shortcut+1", () -> state.gameView = false),
        () -> !state.gameView);
    add.accept(
        change(
            "view.game",
            "Game View",
            "Shortcut+2",
            () -> {
              state.gameView = true;
              surface.requestFocus();
            }),
        () -> state.gameView);
    commands.add(Command.of("frame", "Frame Selection", "F", state::frameSelection));
  }

  private Command change(String id, String title, String shortcut, Runnable change) {
    return Command.of(id, title, shortcut, () -> state.change(change));
  }

  private static Button viewButton(Context context, String id, Icon icon, String text) {
    Button button = context.controls().button(id, icon);
    button.setText(text);
    button.setMinWidth(USE_PREF_SIZE);
    return Ui.styled(button, "worded");
  }

  private void routeInput(SceneInput sceneInput) {
    surface.addEventHandler(
        MouseEvent.ANY,
        event -> {
          if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
            surface.requestFocus();
          }
          if (state.gameView) {
            gameInput.onMouse(event);
          } else {
            sceneInput.onMouse(event);
          }
        });
    surface.setOnScroll(event -> {
      if (state.gameView) {
        gameInput.onScroll(event);
      } else {
        sceneInput.onScroll(event);
      }
    });
    for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
      surface.addEventHandler(
          type,
          event -> {
            if (state.gameView) {
              gameInput.onKey(event);
            } else {
              sceneInput.onKey(event);
            }
          });
    }
    surface
        .focusedProperty()
        .addListener((_, _, focused) -> {
          if (!focused) {
            gameInput.onFocusLost();
            sceneInput.onFocusLost();
          }
          state.changed.fire();
        });
  }

  private void refresh() {
    followWorkspace();
    gameInput.refresh(state.gameView);
    hint.setText(
        !state.gameView
            ? "Orbit: middle or Alt drag  ·  Pan: with Shift  ·  Fly: right button + WASD"
            : !playing
                ? "Through the game's camera"
                : surface.isFocused()
                    ? "The game has the keyboard"
                    : "Click the picture to give the game the keyboard");
    double width = surface.getWidth();
    double height = surface.getHeight();
    overlay.setWidth(width);
    overlay.setHeight(height);
    redrawOverlay();
    if (width >= 1 && height >= 1 && getScene() != null && getScene().getWindow() != null) {
      request(width, height, getScene().getWindow().getRenderScaleX());
    }
  }

  private void followWorkspace() {
    if (!workspace.document().equals(document)) {
      document = workspace.document();
      unframed = document.tree();
      state.camera = EditorCamera.HOME;
    }
    if (playing != workspace.play().isRunning()) {
      playing = !playing;
      Ui.mark(border, "playing", playing);
      gameViewBeforePlay = playing ? state.gameView : gameViewBeforePlay;
      state.change(() -> state.gameView = playing || gameViewBeforePlay);
      if (playing) {
        surface.requestFocus();
      }
    }
  }

  private void request(double width, double height, double scale) {
    boolean game = state.gameView;
    boolean fit = unframed != null;
    EditorCamera camera = state.camera;
    GameFrame frame = workspace.play().frame();
    Selection outlined = game ? Selection.EMPTY : workspace.selection();
    List<Object> inputs =
        List.of(workspace.tree(), outlined, camera, game, state.grid, width, height, scale);
    if (!inputs.equals(requested)) {
      requested = inputs;
      renderer.request(
          new RenderThread.Request(
              workspace.tree(),
              scene -> {
                Viewpoint through = game ? scene.gameView(width, height) : null;
                return through != null
                    ? through
                    : (fit ? camera.frame(scene.bounds()) : camera).viewpoint(width, height);
              },
              scale,
              game || !state.grid ? null : camera.focus(),
              outlined,
              game || frame == null ? List.of() : frame.strokes()));
    }
  }

  private void show(Picture picture) {
    Shot shot = picture.shot();
    if (!(image.getImage() instanceof WritableImage old)
        || (int) old.getWidth() != shot.width()
        || (int) old.getHeight() != shot.height()) {
      image.setImage(new WritableImage(shot.width(), shot.height()));
    }
    ((WritableImage) image.getImage())
        .getPixelWriter()
        .setPixels(
            0,
            0,
            shot.width(),
            shot.height(),
            PixelFormat.getIntArgbPreInstance(),
            picture.pixels().array(),
            0,
            shot.width());
    image.setFitWidth(shot.view().width());
    image.setFitHeight(shot.view().height());
    state.shown = shot;
    if (unframed != null
        && (shot.scene().tree().equals(unframed) || shot.scene().tree().equals(workspace.tree()))) {
      unframed = null;
      state.moveCamera(camera -> camera.frame(shot.scene().bounds()));
    }
    redrawOverlay();
  }

  private void redrawOverlay() {
    overlay.draw(state, workspace.selection());
    boolean blind =
        state.gameView && state.shown != null && state.shown.scene().gameView(1, 1) == null;
    notice.setText(
        failure != null
            ? "The viewport cannot draw.\n\n"
                + failure
                + "\n\nThe other panels, and Play, still work."
            : blind ? "There is no active camera, so this is the editor's view." : "");
    StackPane.setAlignment(notice, failure != null ? Pos.CENTER : Pos.BOTTOM_CENTER);
    notice.setVisible(!notice.getText().isEmpty());
  }

  @Override
  public void close() {
    renderer.close();
  }
}
