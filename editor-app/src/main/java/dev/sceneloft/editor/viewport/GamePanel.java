package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.platform.SystemInput;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.command.PlayCommands;
import dev.sceneloft.workspace.console.Console;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import org.jspecify.annotations.Nullable;

/** The Game view: each player's picture, on a screen of a chosen size. */
public final class GamePanel extends BorderPane implements AutoCloseable {
  private static final String FIT = "Free Aspect";
  private static final List<Input.Point> SCREENS =
      List.of(
          new Input.Point(1280, 720),
          new Input.Point(1920, 1080),
          new Input.Point(2560, 1080),
          new Input.Point(1024, 768),
          new Input.Point(720, 1280));

  public final ExtensionPoint<GameViewTool> tools = new ExtensionPoint<>();

  private final Play play;
  private final List<GameView> views;
  private final GridPane grid = new GridPane(2, 2);
  private final Label hint = Ui.grow(Ui.label("", "muted"));
  private final MenuButton sizes = Ui.styled(new MenuButton(FIT), "flat");
  private final MenuButton players;

  public GamePanel(
      CommandControls controls,
      SystemInput input,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      EditorAssets editorAssets,
      Play play,
      Console console,
      Supplier<Renderer> renderers) {
    this.play = play;
    views =
        IntStream.range(0, Play.MAX_PLAYERS)
            .mapToObj(seat ->
                new GameView(
                    controls,
                    input,
                    active,
                    currentProject,
                    assets,
                    editorAssets,
                    play,
                    console,
                    seat,
                    tools,
                    renderers))
            .toList();
    players = Ui.menuButton("players", "", Icon.PEOPLE, controls.items(PlayCommands.networkMenu()));
    sizes.setId("screen-size");
    sizes.setFocusTraversable(false);
    sizes.getItems().add(sizeItem(FIT, null));
    SCREENS.forEach(screen ->
        sizes
            .getItems()
            .add(sizeItem(Numbers.text(screen.x()) + " × " + Numbers.text(screen.y()), screen)));
    hint.setAlignment(Pos.CENTER_RIGHT);
    setTop(Ui.row("strip", sizes, players, hint));
    setCenter(grid);
    views.forEach(view -> Ui.follow(this::refresh, view.surface.changed));
    Ui.follow(this::refresh, play.changed, tools.changed);
    refresh();
  }

  public void takeFocus() {
    views.getFirst().surface.requestFocus();
  }

  /** The first player's picture, or null before there is one. */
  public @Nullable RenderRequest shown() {
    return shown(0);
  }

  public @Nullable RenderRequest shown(int seat) {
    return views.get(seat).surface.shown();
  }

  private MenuItem sizeItem(String title, Input.@Nullable Point screen) {
    return Ui.menuItem(
        title,
        () -> {
          sizes.setText(title);
          views.forEach(view -> view.setScreen(screen));
        });
  }

  private void refresh() {
    int seats = Math.max(1, play.seats());
    if (grid.getChildren().size() != seats) {
      layOut(seats);
    }
    int focused =
        IntStream.range(0, seats)
            .filter(seat -> views.get(seat).surface.isFocused())
            .findFirst()
            .orElse(-1);
    players.setText(
        Ui.count(play.players(), "Player")
            + (play.latency().isZero() ? "" : ", " + play.latency().toMillis() + " ms"));
    hint.setText(
        !play.isRunning()
            ? tools.all().stream().map(GameViewTool::hint).collect(Collectors.joining("  ·  "))
            : focused < 0
                ? "Click the picture to give the game the keyboard"
                : (seats == 1
                        ? "The game"
                        : focused == 0 ? "Player 1, the server," : "Player " + (focused + 1))
                    + " has the keyboard");
  }

  /** The first picture stays in the grid throughout, and so keeps the keyboard. */
  private void layOut(int seats) {
    grid.getChildren().retainAll(views.getFirst().surface);
    for (int seat = grid.getChildren().size(); seat < seats; seat++) {
      grid.add(views.get(seat).surface, seat % 2, seat / 2);
    }
    ColumnConstraints column = new ColumnConstraints();
    RowConstraints row = new RowConstraints();
    column.setPercentWidth(seats > 1 ? 50 : 100);
    row.setPercentHeight(seats > 2 ? 50 : 100);
    grid.getColumnConstraints().setAll(Collections.nCopies(seats > 1 ? 2 : 1, column));
    grid.getRowConstraints().setAll(Collections.nCopies(seats > 2 ? 2 : 1, row));
    grid.setMinSize(0, 0);
  }

  @Override
  public void close() {
    views.forEach(GameView::close);
  }
}
