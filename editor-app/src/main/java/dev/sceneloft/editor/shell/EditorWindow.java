package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.assets.AssetsPanel;
import dev.sceneloft.editor.changes.ChangesPanel;
import dev.sceneloft.editor.changes.DiskConflictBar;
import dev.sceneloft.editor.changes.GitCommands;
import dev.sceneloft.editor.changes.UnmergedBar;
import dev.sceneloft.editor.code.ScriptPanel;
import dev.sceneloft.editor.console.ConsolePanel;
import dev.sceneloft.editor.console.ProblemsPanel;
import dev.sceneloft.editor.hierarchy.HierarchyPanel;
import dev.sceneloft.editor.inspector.InspectorPanel;
import dev.sceneloft.editor.profiler.ProfilerPanel;
import dev.sceneloft.editor.share.PeoplePanel;
import dev.sceneloft.editor.share.ShareCommands;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.CommitField;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Drags;
import dev.sceneloft.editor.toolkit.Eyedropper;
import dev.sceneloft.editor.toolkit.FileTabs;
import dev.sceneloft.editor.toolkit.SystemClipboard;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.editor.viewport.GamePanel;
import dev.sceneloft.editor.viewport.ViewportPanel;
import dev.sceneloft.icons.AppIcon;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.WorkspaceCommands;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.play.PlayWarmUp;
import dev.sceneloft.workspace.settings.Preferences;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window of one project. */
public final class EditorWindow {
  private static final double MAX_SCREEN_SHARE = 0.94;

  private final Stage stage = new Stage();
  private final StackPane layers = new StackPane();
  private final BorderPane frame = new BorderPane();
  private final Docks docks = new Docks();
  private final FileTabs tabs;
  private final Workspace workspace;
  private final Context context;
  private final ViewportPanel viewport;
  private final AssetsPanel assets;
  private final GamePanel game;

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
      Installation installation,
      Project project,
      Supplier<Renderer> renderers,
      Consumer<@Nullable Project> afterClosing) {
    Fields layout = WindowLayout.load(project);
    workspace = new Workspace(project, Platform::runLater);
    WindowLayout.openTabs(workspace, layout);
    workspace.assets().refresh();
    Preferences preferences = installation.preferences();
    Theme.chosenIn(preferences).install();
    Commands commands =
        new Commands(() -> CommitField.commitFocused(stage.getScene()), workspace.notices()::fail);
    context =
        new Context(
            workspace,
            preferences,
            commands,
            new CommandControls(commands),
            new Drags(layers),
            new Eyedropper(workspace, layers),
            new Dialogs(layers, frame),
            new SystemClipboard(),
            this::open);
    viewport = new ViewportPanel(context, renderers);
    assets = new AssetsPanel(context, renderers, viewport::dropPoint, viewport.firstPicture);

    ScriptPanel scripts = new ScriptPanel(context);
    files = new FileCommands(context, docks, scripts);
    files.register();
    ProjectCommands projects =
        new ProjectCommands(
            context,
            installation,
            docks.view,
            next -> {
              close();
              afterClosing.accept(next);
            });
    projects.register();
    new ExportCommands(context, installation).register();
    WorkspaceCommands.register(
        commands, workspace, context.clipboard(), viewport::dropPoint, viewport::viewpoint);
    game = new GamePanel(context, renderers);
    new ShareCommands(context).register();
    GitCommands.register(context, installation.launcher());
    new PickingCommands(context, docks.view).register();
    addPanels(scripts);
    new WindowCommands(context, docks).register();

    tabs = new FileTabs(context, "scene-tabs");
    MenuBar menus = Bars.menus(context.controls(), docks.titles());
    menus.setMinWidth(Region.USE_PREF_SIZE);
    tinted =
        List.of(
            Ui.row("title-bar", menus, tabs),
            Bars.toolbar(context.controls(), new RewindSlider(workspace.play())),
            new StatusBar(context));
    frame.setTop(
        new VBox(
            tinted.get(0), tinted.get(1), new UnmergedBar(context), new DiskConflictBar(context)));
    KeepCard keepCard = new KeepCard(workspace);
    StackPane.setAlignment(keepCard, Pos.BOTTOM_CENTER);
    frame.setCenter(new StackPane(docks.view, keepCard));
    frame.setBottom(tinted.get(2));
    layers.getChildren().add(frame);
    Shortcuts.install(layers, context.controls());
    workspace.active().changed.listen(context.controls()::refresh);
    context.controls().refresh();
    Ui.follow(this::refresh, workspace.active().changed, workspace.scripts().changed);
    show(layout);
    projects.greet();
    preferences.remember(project, workspace.background());
    var _ =
        viewport.firstPicture.thenRun(() -> {
          if (stage.isShowing()) {
            PlayWarmUp.start(project);
          }
        });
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
        workspace,
        Fields.of("width", Value.of(scene.getWidth()))
            .with("height", Value.of(scene.getHeight()))
            .with("docks", docks.arrangement()));
    stage.close();
    viewport.close();
    game.close();
    assets.close();
    workspace.close();
  }

  private void addPanels(ScriptPanel scripts) {
    docks.add("Scene", Icon.CUBE, viewport);
    docks.add("Game", Icon.GAME, game);
    docks.add("Hierarchy", Icon.HIERARCHY, new HierarchyPanel(context));
    docks.add("Inspector", Icon.INSPECTOR, new InspectorPanel(context));
    docks.add("Assets", Icon.FOLDER, assets);
    docks.add("Script", Icon.SCRIPT, scripts);
    docks.add("Console", Icon.CONSOLE, new ConsolePanel(context));
    docks.add("Problems", Icon.WARNING, new ProblemsPanel(context));
    docks.add("Changes", Icon.CHANGES, new ChangesPanel(context));
    docks.add("History", Icon.UNDO, new HistoryPanel(workspace));
    docks.add("People", Icon.PEOPLE, new PeoplePanel(context));
    docks.add("Profiler", Icon.PROFILER, new ProfilerPanel(workspace));
  }

  private void show(Fields layout) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    Scene scene =
        new Scene(
            layers,
            fit(layout.number("width", 1600), screen.getWidth()),
            fit(layout.number("height", 940), screen.getHeight()));
    Theme.chosenIn(context.preferences()).applyTo(scene);
    docks.arrange(layout.fields("docks"));
    stage.setScene(scene);
    stage.setX(screen.getMinX() + (screen.getWidth() - scene.getWidth()) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - scene.getHeight()) / 4);
    stage.getIcons().setAll(AppIcon.image(32), AppIcon.image(128));
    stage.setOnCloseRequest(event -> {
      event.consume();
      context.commands().run("quit");
    });
    // Some file systems, as on a network, tell a watcher nothing.
    stage
        .focusedProperty()
        .addListener((_, _, focused) -> {
          if (focused) {
            workspace.assets().refresh();
          }
        });
    stage.show();
    viewport.takeFocus();
  }

  private static double fit(double wanted, double screen) {
    return Math.min(Math.max(wanted, 400), MAX_SCREEN_SHARE * screen);
  }

  private void open(String path, int line) {
    files.open(path, line);
  }

  private void refresh() {
    Document document = workspace.active().document();
    String mark = document.isDirty() ? " •" : "";
    tabs.show(workspace.scenes().all(), document, workspace.scenes()::activate);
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
            + workspace.currentProject().get().name()
            + " – Sceneloft");
  }
}
