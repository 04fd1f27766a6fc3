package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.assets.AssetsPanel;
import dev.sceneloft.editor.changes.DiskConflictBar;
import dev.sceneloft.editor.changes.GitCommands;
import dev.sceneloft.editor.changes.UnmergedBar;
import dev.sceneloft.editor.code.ScriptPanel;
import dev.sceneloft.editor.platform.SystemInput;
import dev.sceneloft.editor.plugin.EditorExtensions;
import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.Plugins;
import dev.sceneloft.editor.share.ShareCommands;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.CommitField;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Drags;
import dev.sceneloft.editor.toolkit.Eyedropper;
import dev.sceneloft.editor.toolkit.FileTabs;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.NewScriptDialog;
import dev.sceneloft.editor.toolkit.SavePrompts;
import dev.sceneloft.editor.toolkit.SystemClipboard;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.editor.viewport.GamePanel;
import dev.sceneloft.editor.viewport.ViewportPanel;
import dev.sceneloft.icons.AppIcon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.WorkspaceCommands;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.play.PlayWarmUp;
import dev.sceneloft.workspace.plugin.WorkspaceExtensions;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.settings.Preferences;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window of one project. */
public final class EditorWindow {

  private final Stage stage = new Stage();
  private final StackPane layers = new StackPane();
  private final BorderPane frame = new BorderPane();
  private final Docks docks = new Docks();
  private final WindowSize size;
  private final FileTabs tabs;
  private final Workspace workspace;
  private final WorkspaceExtensions workspaceExtensions;
  private final EditorExtensions extensions;
  private final Context context;
  private final SavePrompts savePrompts;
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
      Plugins plugins,
      Supplier<Renderer> renderers,
      Consumer<@Nullable Project> afterClosing) {
    Fields layout = WindowLayout.load(project);
    size = new WindowSize(layout);
    workspace = new Workspace(project, Platform::runLater);
    WindowLayout.openTabs(
        workspace.currentProject(), workspace.scenes(), workspace.notices(), layout);
    workspace.assets().refresh();
    Preferences preferences = installation.preferences();
    Theme.chosenIn(preferences).install();

    workspaceExtensions = new WorkspaceExtensions(plugins.workspace());
    context = createContext(preferences);
    Navigator navigator = createNavigator(preferences);
    NewScriptDialog newScript = new NewScriptDialog(context.dialogs(), workspace.assetEdits());
    savePrompts =
        new SavePrompts(
            context.dialogs(),
            workspace.currentProject(),
            workspace.openFiles(),
            workspace.assets(),
            workspace.saver(),
            workspace.play());
    Panels panels =
        new Panels(
            workspace,
            context,
            navigator,
            newScript,
            warningOfSoftware(renderers),
            workspaceExtensions);
    viewport = panels.viewport();
    assets = panels.assets(viewport);
    ScriptPanel scripts = panels.scripts(savePrompts);

    files =
        new FileCommands(
            context.commands(),
            workspace.active(),
            workspace.scenes(),
            workspace.scripts(),
            workspace.assets(),
            workspace.background(),
            savePrompts,
            newScript,
            docks,
            scripts,
            context.icons());
    files.register();
    ProjectCommands projects = projectCommands(installation, afterClosing);

    projects.register();
    registerCommands(installation);

    game = panels.game();
    extensions =
        new EditorExtensions(
            workspace, context, viewport, game, panels.inspector(), assets, new ExtensionPoint<>());
    extensions.panels().follow(docks::add);
    new WindowCommands(context, workspace.currentProject(), workspace.background(), docks)
        .register(extensions.panels());
    panels.all(extensions, scripts).forEach(extensions.panels()::add);
    plugins.editor().forEach(extensions::install);

    tabs = new FileTabs("scene-tabs", savePrompts::close, context.icons());

    tinted =
        List.of(
            Ui.row(
                "title-bar",
                MainMenu.create(context.commands(), context.controls(), context.icons()),
                tabs),
            MainToolbar.create(
                context.controls(),
                viewport.gridStepButton(context.controls()),
                new RewindSlider(workspace.play())),
            new StatusBar(
                context.commands(),
                workspace.active(),
                workspace.play(),
                workspace.analysis(),
                workspace.background(),
                workspace.console(),
                workspace.notices()));

    layOut();
    Shortcuts.install(layers, context.controls());
    workspace.active().changed.listen(context.controls()::refresh);
    context.controls().refresh();
    Ui.follow(
        this::refresh,
        workspace.active().changed,
        workspace.scripts().changed,
        workspace.assets().refreshing);
    show(layout);
    projects.greet();
    preferences.remember(project, workspace.background());
    warmUpPlay(project);
  }

  private Navigator createNavigator(Preferences preferences) {
    return new Navigator(
        this::open,
        preferences,
        workspace.active(),
        workspace.currentProject(),
        workspace.scenes(),
        workspace.assets(),
        workspace.play());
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

  /** Adds a plugin to the open window, until the result is closed. */
  public Registration installWorkspacePlugin(WorkspacePlugin plugin) {
    return workspaceExtensions.install(plugin);
  }

  /** Adds a plugin to the open window, until the result is closed. */
  public Registration installEditorPlugin(EditorPlugin plugin) {
    return extensions.install(plugin);
  }

  public ViewportPanel viewport() {
    return viewport;
  }

  public GamePanel game() {
    return game;
  }

  /** Closes without asking about unsaved changes. */
  public void close() {
    WindowLayout.save(
        workspace.currentProject(),
        workspace.scenes(),
        size.of(stage).with("docks", docks.arrangement()).with("assets", assets.state()));
    context.input().close();
    stage.close();
    // A closed window has lost the theme's colors, and a late refresh would style rows without
    // them.
    layers.getChildren().clear();
    viewport.close();
    game.close();
    assets.close();
    workspace.close();
  }

  private Context createContext(Preferences preferences) {
    Commands commands =
        new Commands(() -> CommitField.commitFocused(stage.getScene()), workspace.notices()::fail);
    Icons icons = new Icons();
    SystemInput input = new SystemInput(text -> workspace.notices().log(Message.warning(text)));
    return new Context(
        preferences,
        commands,
        new CommandControls(commands, workspaceExtensions.addMenu(), icons, input.keyboard()),
        input,
        icons,
        new Drags(layers),
        new Eyedropper(workspace.active(), workspace.notices(), layers),
        new Dialogs(layers, frame),
        new SystemClipboard());
  }

  private ProjectCommands projectCommands(
      Installation installation, Consumer<@Nullable Project> afterClosing) {
    return new ProjectCommands(
        context,
        workspace.active(),
        workspace.currentProject(),
        workspace.openFiles(),
        workspace.assets(),
        workspace.assetEdits(),
        workspace.recovery(),
        workspace.background(),
        savePrompts,
        installation,
        docks.view,
        next -> {
          close();
          afterClosing.accept(next);
        });
  }

  private void registerCommands(Installation installation) {
    Commands commands = context.commands();
    new ExportCommands(
            commands,
            context.dialogs(),
            workspace.active(),
            workspace.currentProject(),
            workspace.openFiles(),
            workspace.usages(),
            workspace.background(),
            savePrompts,
            installation,
            context.icons(),
            workspaceExtensions::checks)
        .register();
    WorkspaceCommands.register(commands, workspace, context.clipboard(), viewport::playerStart);
    workspaceExtensions.attach(workspace, commands, viewport::dropPoint);

    new ShareCommands(
            context,
            workspace.active(),
            workspace.sharing(),
            workspace.background(),
            workspace.notices())
        .register();
    GitCommands.register(
        commands,
        context.dialogs(),
        workspace.active(),
        workspace.currentProject(),
        workspace.assets(),
        workspace.background(),
        workspace.notices(),
        installation.launcher());
    new PrefabPickerCommands(
            commands,
            workspace.active(),
            workspace.assets(),
            workspace.prefabs(),
            docks.view,
            context.icons())
        .register();
    new ReplayCommands(
            commands,
            context.dialogs(),
            workspace.active(),
            workspace.currentProject(),
            workspace.scenes(),
            workspace.assets(),
            workspace.assetEdits(),
            workspace.saver(),
            workspace.play(),
            workspace.launcher(),
            workspace.background(),
            docks.view,
            context.icons())
        .register();
  }

  private void warmUpPlay(Project project) {
    var _ =
        viewport.firstPicture.thenRun(() -> {
          if (stage.isShowing()) {
            PlayWarmUp.start(project);
          }
        });
  }

  private void layOut() {
    frame.setTop(
        new VBox(
            tinted.get(0),
            tinted.get(1),
            new UnmergedBar(context.commands(), workspace.git()),
            new DiskConflictBar(
                context.dialogs(),
                workspace.active(),
                workspace.openFiles(),
                workspace.scripts(),
                workspace.disk())));
    KeepCard keepCard = new KeepCard(workspace.active(), workspace.play(), workspace.background());
    StackPane.setAlignment(keepCard, Pos.BOTTOM_CENTER);
    frame.setCenter(new StackPane(docks.view, keepCard));
    frame.setBottom(tinted.get(2));
    layers.getChildren().add(frame);
  }

  private void show(Fields layout) {
    Scene scene = size.sceneOf(layers);
    Theme.chosenIn(context.preferences()).applyTo(scene);
    docks.arrange(layout.fields("docks"));
    assets.restore(layout.fields("assets"));
    stage.setScene(scene);
    size.place(stage);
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
    Platform.runLater(context.input()::start);
    viewport.takeFocus();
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

  private Supplier<Renderer> warningOfSoftware(Supplier<Renderer> renderers) {
    AtomicBoolean said = new AtomicBoolean();
    return () -> {
      Renderer renderer = renderers.get();
      if (!said.getAndSet(true)) {
        renderer
            .softwareWarning()
            .ifPresent(warning -> Platform.runLater(() -> workspace.console().add(warning)));
      }
      return renderer;
    };
  }
}
