package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.assets.AssetsPanel;
import dev.sceneloft.editor.code.ScriptPanel;
import dev.sceneloft.editor.console.ConsolePanel;
import dev.sceneloft.editor.hierarchy.HierarchyPanel;
import dev.sceneloft.editor.inspector.InspectorPanel;
import dev.sceneloft.editor.profiler.ProfilerPanel;
import dev.sceneloft.editor.ui.CommandControls;
import dev.sceneloft.editor.ui.CommitField;
import dev.sceneloft.editor.ui.Context;
import dev.sceneloft.editor.ui.Dialogs;
import dev.sceneloft.editor.ui.Drags;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.editor.viewport.GamePanel;
import dev.sceneloft.editor.viewport.ViewportPanel;
import dev.sceneloft.icons.AppIcon;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.EditCommands;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.play.Rehearsal;
import dev.sceneloft.workspace.project.Installation;
import dev.sceneloft.workspace.project.Workspace;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window of one project. */
public final class EditorWindow {
  private static final double MOST_OF_SCREEN = 0.94;

  private final Stage stage = new Stage();
  private final StackPane layers = new StackPane();
  private final BorderPane frame = new BorderPane();
  private final Docks docks = new Docks();
  private final Label documentTitle = Ui.label("", "document-title");
  private final Workspace workspace;
  private final Context context;
  private final ViewportPanel viewport;
  private final GamePanel game;
  private final ScriptPanel script;
  private final FileCommands files;

  /** The bars that show Play. Marking the root instead would restyle the whole window. */
  private final List<Region> tinted;

  private boolean playing;
  private String beforePlay = "Scene";

  /**
   * Opens the window on the project's entry scene.
   *
   * @param afterClosing gets the project that the user wants next, or null
   */
  public EditorWindow(
      Project project, Supplier<Renderer> renderers, Consumer<@Nullable Project> afterClosing) {
    workspace = new Workspace(project, Platform::runLater);
    workspace.open(project.settings().entryScene());
    workspace.assets().refresh();
    Commands commands =
        new Commands(() -> CommitField.commitFocused(stage.getScene()), workspace::refuse);
    context =
        new Context(
            workspace,
            commands,
            new CommandControls(commands),
            new Drags(layers),
            new Dialogs(layers, frame),
            this::open);
    viewport = new ViewportPanel(context, renderers);
    game = new GamePanel(context, renderers);
    script = new ScriptPanel(context);
    files = new FileCommands(context, script, docks);
    files.register(next -> {
      close();
      afterClosing.accept(next);
    });
    // A game reads its scripts from disk.
    EditCommands.register(commands, workspace, viewport::dropPoint, script::save);
    commands.add(
        Command.of(
                "playFromHere",
                "Play From Here",
                "Shift+F5",
                () -> script.save(() -> workspace.startPlayFrom(viewport.viewpoint())))
            .when(workspace::isEditable));
    addPanels();
    tinted =
        List.of(
            Bars.menus(context.controls(), docks.titles()),
            Bars.toolbar(context.controls(), documentTitle),
            Bars.statusBar(workspace));
    frame.setTop(new VBox(tinted.get(0), tinted.get(1)));
    frame.setCenter(docks.view);
    frame.setBottom(tinted.get(2));
    layers.getChildren().add(frame);
    guardTyping();
    workspace.changed.listen(context.controls()::refresh);
    context.controls().refresh();
    Ui.follow(this::refresh, workspace.changed, script.changed);
    show(WindowLayout.load(project));
    // After the scene, which is what the user is waiting for.
    workspace.background().run("Starting", () -> project, Rehearsal::start);
  }

  public Stage stage() {
    return stage;
  }

  public Workspace workspace() {
    return workspace;
  }

  public Commands commands() {
    return context.commands();
  }

  public ViewportPanel viewport() {
    return viewport;
  }

  public GamePanel game() {
    return game;
  }

  /** Closes without asking about unsaved changes. */
  public void close() {
    Scene scene = stage.getScene();
    WindowLayout.save(
        workspace.project(),
        Fields.of("width", Value.of(scene.getWidth()))
            .with("height", Value.of(scene.getHeight()))
            .with("docks", docks.arrangement()));
    stage.close();
    viewport.close();
    game.close();
    workspace.close();
  }

  private void addPanels() {
    docks.add("Scene", Icon.CUBE, viewport);
    docks.add("Game", Icon.GAME, game);
    docks.add("Hierarchy", Icon.HIERARCHY, new HierarchyPanel(context));
    docks.add("Inspector", Icon.INSPECTOR, new InspectorPanel(context));
    docks.add("Assets", Icon.FOLDER, new AssetsPanel(context));
    docks.add("Script", Icon.SCRIPT, script);
    docks.add("Console", Icon.CONSOLE, new ConsolePanel(context));
    docks.add("Profiler", Icon.PROFILER, new ProfilerPanel(workspace));
    Commands commands = context.commands();
    docks
        .titles()
        .forEach(title ->
            commands.add(Command.of("panel." + title, title, "", () -> docks.reveal(title))));
    commands.add(Command.of("resetLayout", "Reset Layout", "", () -> docks.arrange(Fields.EMPTY)));
    commands.add(
        Command.of(
            "about",
            "About Sceneloft",
            "",
            () ->
                context
                    .dialogs()
                    .tell(
                        "Sceneloft " + Installation.version(),
                        "A 3D scene editor with instant Play.\n\nThis project is in "
                            + workspace.project().root())));
  }

  private void show(Fields layout) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    Scene scene =
        new Scene(
            layers,
            fit(layout.number("width", 1600), screen.getWidth()),
            fit(layout.number("height", 940), screen.getHeight()));
    scene
        .getStylesheets()
        .add(requireNonNull(EditorWindow.class.getResource("editor.css")).toExternalForm());
    docks.arrange(layout.fields("docks"));
    stage.setScene(scene);
    stage.setX(screen.getMinX() + (screen.getWidth() - scene.getWidth()) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - scene.getHeight()) / 4);
    stage.getIcons().setAll(AppIcon.image(32), AppIcon.image(128));
    stage.setOnCloseRequest(event -> {
      event.consume();
      context.commands().run("quit");
    });
    // Scripts and files may have been changed in another program.
    stage
        .focusedProperty()
        .addListener((_, _, focused) -> {
          if (focused) {
            workspace.assets().refresh();
            script.reloadIfClean();
          }
        });
    stage.show();
    viewport.takeFocus();
  }

  private static double fit(double wanted, double screen) {
    return Math.min(Math.max(wanted, 400), MOST_OF_SCREEN * screen);
  }

  /** What is typed into a field belongs to it: it is never lost, and never a tool's shortcut. */
  private void guardTyping() {
    layers.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        _ -> {
          if (stage.getScene().getFocusOwner() instanceof CommitField field && !field.isHover()) {
            layers.requestFocus();
          }
        });
    layers.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          boolean typing = event.getTarget() instanceof TextInputControl || script.hasKeyboard();
          boolean plain =
              !event.isShortcutDown()
                  && !event.getCode().isFunctionKey()
                  && event.getCode() != KeyCode.TAB;
          if (typing && plain) {
            event.consume();
          }
        });
  }

  private void open(String path, int line) {
    files.open(path, line);
  }

  private void refresh() {
    Document document = workspace.document();
    String mark = document.isDirty() || script.unsaved() != null ? " •" : "";
    documentTitle.setText(document.title() + (document.isDirty() ? " •" : ""));
    Ui.mark(documentTitle, "prefab", document.isPrefab());
    if (workspace.play().isRunning() && !playing) {
      beforePlay = docks.inFrontOf("Game");
      docks.reveal("Game");
      game.takeFocus();
    } else if (playing && !workspace.play().isRunning() && docks.inFrontOf("Game").equals("Game")) {
      docks.reveal(beforePlay);
      viewport.takeFocus();
    }
    playing = workspace.play().isRunning();
    tinted.forEach(bar -> Ui.mark(bar, "playing", playing));
    stage.setTitle(
        (playing ? "[Playing] " : "")
            + document.title()
            + mark
            + " – "
            + workspace.project().name()
            + " – Sceneloft");
  }
}
