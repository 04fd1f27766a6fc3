package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.platform.SystemInput;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.Overlays;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.command.PlayCommands;
import dev.sceneloft.workspace.console.Console;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** One player's picture: the game's camera and its HUD. */
final class GameView implements AutoCloseable {
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final EditorAssets editorAssets;
  private final Play play;
  private final Console console;
  private final int seat;
  private final ExtensionPoint<GameViewTool> tools;
  private final Region outline = Ui.styled(new Region(), "hud-outline");
  final PicturePane surface;
  private final GameInput gameInput;

  private Overlays overlays;
  private Input.@Nullable Point chosenScreen;
  private Input.@Nullable Point pointer;

  /** {@code seat} counts the players from 0. */
  GameView(
      CommandControls controls,
      SystemInput input,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      EditorAssets editorAssets,
      Play play,
      Console console,
      int seat,
      ExtensionPoint<GameViewTool> tools,
      Supplier<Renderer> renderers) {
    this.active = active;
    this.currentProject = currentProject;
    this.editorAssets = editorAssets;
    this.play = play;
    this.console = console;
    this.tools = tools;
    this.seat = seat;
    overlays = newOverlays();
    surface = new PicturePane(renderers, outline);
    surface.setId(seat == 0 ? "game" : "game-" + (seat + 1));
    gameInput =
        new GameInput(
            play,
            seat,
            surface,
            input,
            event -> controls.commandFor(event).filter(PlayCommands.IDS::contains).isPresent());

    surface.addEventHandler(
        MouseEvent.ANY,
        event -> {
          Point2D at =
              new Point2D(
                      event.getX() - surface.image.getLayoutX(),
                      event.getY() - surface.image.getLayoutY())
                  .multiply(1 / zoom());
          pointer = new Input.Point(at.getX(), at.getY());
          if (play.isRunning()) {
            gameInput.onMouse(event, pointer);
          } else {
            editedScreen()
                .ifPresent(shown -> tools.all().forEach(tool -> tool.onMouse(event, at, shown)));
          }
        });
    surface.setOnScroll(gameInput::onScroll);
    surface.onKeys(gameInput::onKey);
    // Images may have changed on disk.
    assets.changed.listen(() -> overlays = newOverlays());
    Ui.follow(this::refresh, active.changed, surface.changed, tools.changed);
  }

  /** With null, the screen is as large as the pane. */
  void setScreen(Input.@Nullable Point screen) {
    chosenScreen = screen;
    refresh();
  }

  private Overlays newOverlays() {
    return new Overlays(currentProject.get(), console::add);
  }

  private Input.Point screen() {
    return chosenScreen != null
        ? chosenScreen
        : new Input.Point(Math.max(surface.getWidth(), 1), Math.max(surface.getHeight(), 1));
  }

  /** The panel's pixels for each of the game's. */
  private double zoom() {
    return Math.min(surface.getWidth() / screen().x(), surface.getHeight() / screen().y());
  }

  /** None during Play, and before the first picture. */
  private Optional<GameViewTool.Screen> editedScreen() {
    return Optional.ofNullable(play.isRunning() ? null : surface.shown())
        .map(request -> new GameViewTool.Screen(request.scene(), screen().x(), screen().y()));
  }

  private void refresh() {
    boolean playing = play.isRunning();
    RenderRequest request = surface.shown();
    gameInput.refresh(screen());

    surface.decorate(
        request != null && request.scene().gameView(1, 1) == null
            ? "There is no active camera, so this shows the whole scene."
            : "",
        playing);
    Optional<Rectangle2D> selected =
        editedScreen()
            .flatMap(shown ->
                tools.all().stream().flatMap(tool -> tool.outline(shown).stream()).findFirst());
    outline.setVisible(selected.isPresent());
    double zoom = zoom();
    selected.ifPresent(box ->
        outline.resizeRelocate(
            surface.image.getLayoutX() + box.getMinX() * zoom,
            surface.image.getLayoutY() + box.getMinY() * zoom,
            box.getWidth() * zoom,
            box.getHeight() * zoom));
    GameFrame frame = play.frame(seat);
    // A picture from before the first tick would only hold up the tick, and the picture of it.
    if (frame == null || frame.number() > 0 || play.isPaused()) {
      request(frame == null ? active.tree() : frame.tree(), playing, zoom);
    }
  }

  private void request(Tree tree, boolean playing, double zoom) {
    Input.Point screen = screen();
    Input.Point hover = playing ? pointer : null;
    Overlays hud = overlays;
    AssetCache assetCache = editorAssets.assetCache();
    surface.draw(
        List.of(tree, assetCache, screen, hud),
        scale ->
            new RenderThread.Request(
                tree,
                ViewOverrides.PLAIN,
                assetCache,
                scale,
                (scene, smooth) -> {
                  Viewpoint view = scene.playerView(screen.x(), screen.y());
                  return new RenderRequest(
                      scene, view, scale * zoom, null, new BitSet(), List.of(), smooth);
                },
                (drawn, pixels) ->
                    hud.layOut(drawn.scene(), screen.x(), screen.y(), hover)
                        .forEach(layer ->
                            layer.paint(pixels, drawn.width(), drawn.height(), drawn.scale()))));
  }

  @Override
  public void close() {
    surface.close();
  }
}
