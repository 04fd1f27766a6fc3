package dev.sceneloft.workspace.project;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.geometry.Sculpt;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.document.Signal;
import dev.sceneloft.workspace.edit.Defaults;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.rewrite.Progress;
import dev.sceneloft.workspace.rewrite.Rewrite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A project open for editing. It never ticks its documents and runs none of their hooks. Use it
 * from the UI thread alone.
 */
public final class Workspace implements AutoCloseable {
  /** Fires after any change to what is shown: a document, the selection or a game's frame. */
  public final Signal changed = new Signal();

  /** Fires when {@link #notice} has something new to say. */
  public final Signal noticed = new Signal();

  private final AtomicReference<Epoch> epoch;
  private final Console console;
  private final Background background;
  private final Play play;
  private final Assets assets;
  private final Analysis analysis;
  private final Comparison comparison;
  private final Recovery recovery;
  private final Scenes scenes;
  private final EditorAssets editorAssets;
  private final Sharing sharing;
  private final Scripts scripts = new Scripts(this);
  private final DiskSync disk = new DiskSync(this);
  private final History history = new History(this);
  private final AssetEdits files = new AssetEdits(this);
  private final Prefabs prefabs = new Prefabs(this);
  private final UnsavedAssets unsaved = new UnsavedAssets(this);
  private final PlayLauncher launcher = new PlayLauncher(this, unsaved);
  private Message notice = Message.log("");
  private int locks;

  /** {@code ui} runs things on the thread that owns this workspace. */
  public Workspace(Project project, Executor ui) {
    epoch = new AtomicReference<>(new Epoch(project));
    console = new Console(ui);
    background = new Background(ui, this::fail);
    play = new Play(ui, defaults(), console::add);
    assets = new Assets(this, ui);
    analysis = new Analysis(this, ui);
    comparison = new Comparison(this, ui);
    recovery = new Recovery(this, ui);
    scenes = new Scenes(this);
    editorAssets = new EditorAssets(this, ui);
    sharing = new Sharing(this, ui);
    List.of(changed, assets.changed).forEach(signal -> signal.listen(sharing::update));
    play.changed.listen(changed::fire);
    play.changed.listen(launcher::update);
    changed.listen(unsaved::update);
    changed.listen(disk::catchUp);
    List.of(changed, assets.changed).forEach(signal -> signal.listen(analysis::update));
    List.of(changed, assets.changed).forEach(signal -> signal.listen(comparison::update));
    List.of(changed, scripts.changed, background.changed)
        .forEach(signal -> signal.listen(recovery::update));
  }

  public Project project() {
    return epoch().project();
  }

  /** The document that is being edited. */
  public Document document() {
    return scenes.active();
  }

  public Scenes scenes() {
    return scenes;
  }

  public Scripts scripts() {
    return scripts;
  }

  public Console console() {
    return console;
  }

  public Background background() {
    return background;
  }

  public Assets assets() {
    return assets;
  }

  public EditorAssets editorAssets() {
    return editorAssets;
  }

  public AssetEdits files() {
    return files;
  }

  public Analysis analysis() {
    return analysis;
  }

  public Comparison comparison() {
    return comparison;
  }

  public DiskSync disk() {
    return disk;
  }

  public History history() {
    return history;
  }

  public Recovery recovery() {
    return recovery;
  }

  public Prefabs prefabs() {
    return prefabs;
  }

  public Sharing sharing() {
    return sharing;
  }

  public Play play() {
    return play;
  }

  public List<OpenFile<?>> openFiles() {
    return Stream.<OpenFile<?>>concat(scenes.all().stream(), scripts.all().stream()).toList();
  }

  /** Closes a document or a script. The caller has asked about unsaved changes. */
  public void close(OpenFile<?> file) {
    switch (file) {
      case Document document -> scenes.close(document);
      case ScriptBuffer buffer -> scripts.close(buffer);
    }
  }

  /** Stops any game, and waits for any save. Unsaved work is given up. */
  @Override
  public void close() {
    play.stop();
    sharing.close();
    assets.close();
    analysis.close();
    comparison.close();
    background.close();
    recovery.close();
  }

  /** The tree that the panels show: the game's while one plays, and otherwise the document's. */
  public Tree tree() {
    GameFrame frame = play.frame();
    return frame != null ? frame.tree() : document().tree();
  }

  public Selection selection() {
    return play.isRunning() ? play.selection() : document().selection();
  }

  public void select(Selection selection) {
    if (play.isRunning()) {
      play.select(selection);
    } else {
      document().select(selection);
    }
  }

  /** Whether files are being opened or rewritten, which no edit or save may overtake. */
  public boolean isBusy() {
    return locks > 0;
  }

  /** False during Play, while it is busy, and for a read-only guest. */
  public boolean isEditable() {
    return !play.isRunning() && isTunable();
  }

  public boolean canPlay() {
    return !play.isRunning() && !isBusy();
  }

  /** Whether values can be set: in the document or, during Play, in the game. */
  public boolean isTunable() {
    return !isBusy() && !play.isRewound() && (play.isRunning() || !document().isReadOnly());
  }

  /**
   * Applies an edit as one undo step, or to the running game. One that is refused is reported, and
   * changes nothing.
   */
  public void edit(String label, Edit edit) {
    edit(label, selection(), edit);
  }

  /** As {@link #edit(String, Edit)}, for nodes that need no longer be selected. */
  public void edit(String label, Selection nodes, Edit edit) {
    try {
      prepareToEdit();
      if (play.isRunning()) {
        play.begin(nodes).update(edit);
      } else {
        document().edit(label, edit);
      }
    } catch (BadInput refusal) {
      refuse(refusal);
    }
  }

  /** Starts a drag. */
  public Gesture begin(String label) {
    prepareToEdit();
    return play.isRunning() ? play.begin(selection()) : document().begin(label);
  }

  /** Applies an edit in the background, and expands the document's prefabs again after it. */
  public void restructure(String label, Edit edit) {
    if (!isEditable()) {
      return;
    }
    Document document = document();
    document.settle();
    Revision before = document.revision();
    String name = document.title();
    exclusively(
        label,
        _ -> epoch().edit(before, name, edit),
        after -> {
          if (!after.equals(before)) {
            document.replace(label, after);
          }
        });
  }

  /**
   * Works an edit out in the background, and applies it if its document is still the active one.
   */
  public void editLater(String label, Function<Progress, Edit> work) {
    Document document = document();
    background.runLong(
        label,
        work,
        edit -> {
          if (document.equals(document())) {
            edit(label, edit);
          }
        },
        () -> {});
  }

  /** Plays the document as it is now, saved or not; or goes on after a pause. */
  public void startPlay() {
    startPlay(_ -> null, null);
  }

  /**
   * Plays the document with an edit that it does not keep, and with recorded input if any is given.
   */
  public void startPlay(Edit edit, @Nullable Replay replay) {
    if (play.isRunning()) {
      play.setPaused(false);
    } else {
      launcher.start(edit, replay);
    }
  }

  /** The last thing that the editor had to say, for the status bar. */
  public Message notice() {
    return notice;
  }

  public void tell(String text) {
    notice = Message.log(text);
    noticed.fire();
  }

  /** Says in the status bar alone why something that was typed was not taken. */
  public void hint(BadInput refusal) {
    notice = refusal.report();
    noticed.fire();
  }

  /** Says something in the status bar, and keeps it in the Console. */
  public void report(Message message) {
    notice = message;
    console.add(message);
    noticed.fire();
  }

  /** Reports something that could not be done. */
  public void refuse(BadInput refusal) {
    report(refusal.report());
  }

  /** Reports any failure. Documents are only ever replaced whole, so they survive it. */
  public void fail(Throwable failure) {
    switch (failure) {
      case BadInput refusal -> refuse(refusal);
      case CancellationException _ -> tell("Cancelled");
      default ->
          report(
              Message.error(
                  "internal error, which has not harmed your work: "
                      + failure
                      + (LocalFolder.log(project(), failure)
                          ? "; the details are in " + LocalFolder.LOG
                          : "")));
    }
  }

  /** The fields of components, and of the scripts that have been read. */
  public Defaults defaults() {
    return new Defaults(
        project().registry(),
        path -> Optional.ofNullable(assets().script(path)).map(ScriptInfo::params).orElse(null));
  }

  /** Any thread may ask. */
  Epoch epoch() {
    return requireNonNull(epoch.get());
  }

  /** Any thread may note a project-wide change. */
  void advance(Project project, Rewrite rewrite) {
    advance(last -> last.after(project, rewrite));
  }

  void advance(UnaryOperator<Epoch> change) {
    epoch.updateAndGet(change);
  }

  /** The open documents, by title. */
  Map<String, Revision> revisions() {
    Map<String, Revision> open = new HashMap<>();
    scenes.all().forEach(document -> open.put(document.title(), document.revision()));
    open.put(document().title(), document().revision());
    return open;
  }

  /** Runs work in the background while the workspace is busy. */
  <T> void exclusively(String label, Function<Progress, T> work, Consumer<T> then) {
    locks++;
    background.runLong(
        label,
        work,
        then,
        () -> {
          locks--;
          changed.fire();
        });
    changed.fire();
  }

  /** Reacts to files that have appeared, changed or gone. */
  void takeIn(List<String> paths) {
    boolean settings = paths.contains(ProjectSettings.FILE_NAME);
    boolean geometry = paths.stream().anyMatch(Sculpt::isNamedBy);
    boolean prefab =
        geometry || paths.stream().anyMatch(path -> path.endsWith(SceneFile.PREFAB_SUFFIX));
    if (!paths.stream()
        .allMatch(
            path -> path.endsWith(SceneFile.SCENE_SUFFIX) || path.endsWith(ScriptInfo.SUFFIX))) {
      background.run(
          "Reading the project",
          () -> {
            // A model may be placed as a prefab is.
            if (project().media().refresh(paths) || prefab || settings) {
              advance(project(), Rewrite.NONE);
            }
            if (settings) {
              String name = ProjectSettings.FILE_NAME;
              advance(
                  project().with(ProjectSettings.read(project().locate(name), name)), Rewrite.NONE);
            }
            return paths;
          },
          _ -> {},
          editorAssets::takeIn);
    }
    paths.stream().filter(path -> path.endsWith(ScriptInfo.SUFFIX)).forEach(play::reload);
    openFiles().stream()
        .filter(file -> geometry || paths.contains(file.title()))
        .forEach(disk::check);
  }

  /** What was said of the last action would be taken for news of this one. */
  private void prepareToEdit() {
    tell("");
    if (isBusy() || play.isRewound()) {
      throw new BadInput(
          play.isRewound()
              ? "an earlier frame can only be looked at"
              : "files are being read or written; try again in a moment");
    }
  }
}
