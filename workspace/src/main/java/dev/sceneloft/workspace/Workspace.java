package dev.sceneloft.workspace;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.assets.UnsavedAssets;
import dev.sceneloft.workspace.compare.Comparison;
import dev.sceneloft.workspace.console.Console;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.disk.DiskSync;
import dev.sceneloft.workspace.disk.FileSaver;
import dev.sceneloft.workspace.disk.HotReload;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.files.AssetUsages;
import dev.sceneloft.workspace.files.UnusedGeometry;
import dev.sceneloft.workspace.git.GitStatus;
import dev.sceneloft.workspace.history.History;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.open.Scripts;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.play.PlayLauncher;
import dev.sceneloft.workspace.prefab.Prefabs;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.recovery.Recovery;
import dev.sceneloft.workspace.share.Sharing;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.Signal;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * A project open for editing: builds its parts, connects them and closes them. Only code that puts
 * an editor together names this class; everything else is given the parts that it needs.
 *
 * <p>It never ticks its documents and runs none of their hooks. Use it from the UI thread alone.
 */
public final class Workspace implements AutoCloseable {
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final OpenFiles openFiles;
  private final Scenes scenes;
  private final Scripts scripts;
  private final Assets assets;
  private final EditorAssets editorAssets;
  private final AssetEdits assetEdits;
  private final AssetUsages usages;
  private final UnusedGeometry unusedGeometry;
  private final GitStatus git;
  private final DiskSync disk;
  private final FileSaver saver;
  private final Recovery recovery;
  private final History history;
  private final Prefabs prefabs;
  private final Play play;
  private final PlayLauncher launcher;
  private final Analysis analysis;
  private final Comparison comparison;
  private final Sharing sharing;
  private final Background background;
  private final Console console;
  private final Notices notices;

  /** {@code ui} runs things on the thread that owns this workspace. */
  public Workspace(Project project, Executor ui) {
    currentProject = new CurrentProject(project);
    console = new Console(ui);
    notices = new Notices(currentProject, console);
    background = new Background(ui, notices::fail);
    scenes = new Scenes(currentProject, background, console);
    scripts = new Scripts(currentProject, background);
    openFiles = new OpenFiles(scenes, scripts);
    assets = new Assets(currentProject, background, console, ui);
    editorAssets = new EditorAssets(currentProject, ui);
    git = new GitStatus(currentProject, ui);
    play = new Play(ui, assets.defaults(), console::add);
    launcher = new PlayLauncher(currentProject, scenes, play, background, console, notices);
    active = new ActiveScene(currentProject, scenes, play, background, notices);
    disk = new DiskSync(currentProject, openFiles, assets, background, notices);
    saver = new FileSaver(scenes, scripts, disk);
    recovery = new Recovery(currentProject, openFiles, assets, disk, background, notices, ui);
    history = new History(currentProject, openFiles, assets, recovery, background, notices);
    assetEdits = new AssetEdits(currentProject, assets, history, background, notices);
    usages = new AssetUsages(currentProject, scenes, scripts, background);
    unusedGeometry = new UnusedGeometry(currentProject, assets, history, background, notices);
    prefabs = new Prefabs(active, currentProject, scenes, assets, history, background, notices);
    analysis = new Analysis(active, currentProject, scenes, scripts, assets, git, ui);
    comparison = new Comparison(active, currentProject, assets, play, ui);
    sharing = new Sharing(active, currentProject, scenes, assets, disk, background, notices, ui);
    connect();
  }

  /** Has each part follow those that it does not know. Listeners run in the order given here. */
  private void connect() {
    scenes.switching.listen(play::stop);
    play.changed.listen(launcher::update);
    editorAssets.cacheChanged.listen(active.changed::fire);
    assets.refreshing.listen(comparison::rereadHead);
    assets.refreshing.listen(git::refresh);
    assets.onFilesChanged(
        new HotReload(currentProject, openFiles, editorAssets, disk, play, background)::reload);
    saver.onDocumentSaved(unusedGeometry::removeDropped);
    follow(sharing::update, active.changed, assets.changed);
    follow(new UnsavedAssets(currentProject, scenes, editorAssets)::update, active.changed);
    follow(disk::catchUp, active.changed);
    follow(analysis::update, active.changed, scripts.changed, assets.changed, git.changed);
    follow(comparison::update, active.changed, assets.changed);
    follow(recovery::update, active.changed, scripts.changed, background.changed);
  }

  private static void follow(Runnable listener, Signal... signals) {
    List.of(signals).forEach(signal -> signal.listen(listener));
  }

  public ActiveScene active() {
    return active;
  }

  public CurrentProject currentProject() {
    return currentProject;
  }

  public OpenFiles openFiles() {
    return openFiles;
  }

  public Scenes scenes() {
    return scenes;
  }

  public Scripts scripts() {
    return scripts;
  }

  public Assets assets() {
    return assets;
  }

  public EditorAssets editorAssets() {
    return editorAssets;
  }

  public AssetEdits assetEdits() {
    return assetEdits;
  }

  public AssetUsages usages() {
    return usages;
  }

  public UnusedGeometry unusedGeometry() {
    return unusedGeometry;
  }

  public GitStatus git() {
    return git;
  }

  public DiskSync disk() {
    return disk;
  }

  public FileSaver saver() {
    return saver;
  }

  public Recovery recovery() {
    return recovery;
  }

  public History history() {
    return history;
  }

  public Prefabs prefabs() {
    return prefabs;
  }

  public Play play() {
    return play;
  }

  public PlayLauncher launcher() {
    return launcher;
  }

  public Analysis analysis() {
    return analysis;
  }

  public Comparison comparison() {
    return comparison;
  }

  public Sharing sharing() {
    return sharing;
  }

  public Background background() {
    return background;
  }

  public Console console() {
    return console;
  }

  public Notices notices() {
    return notices;
  }

  /** Stops any game, and waits for any save. Unsaved work is given up. */
  @Override
  public void close() {
    play.stop();
    sharing.close();
    assets.close();
    git.close();
    analysis.close();
    comparison.close();
    background.close();
    recovery.close();
  }
}
