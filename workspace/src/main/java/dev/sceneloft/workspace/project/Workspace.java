package dev.sceneloft.workspace.project;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.document.Signal;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.play.Play;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * A project open for editing. It holds one document, never ticks it and runs none of its hooks. Use
 * it from the UI thread alone.
 */
public final class Workspace implements AutoCloseable {
  /** Fires after any change to what is shown: the document, the selection or a game's frame. */
  public final Signal changed = new Signal();

  /** Fires when {@link #notice} has something new to say. */
  public final Signal noticed = new Signal();

  private final Executor ui;
  private final Console console;
  private final Background background;
  private final Assets assets;
  private final Prefabs prefabs = new Prefabs(this);
  private final Play play;

  private volatile Project project;
  private Document document;
  private FileStamp stamp = FileStamp.MISSING;
  private Message notice = Message.log("");
  private int opening;
  private int saving;

  private record Loaded(Tree tree, FileStamp stamp) {}

  /** {@code ui} runs things on the thread that owns this workspace. */
  public Workspace(Project project, Executor ui) {
    this.project = project;
    this.ui = ui;
    console = new Console(ui);
    background = new Background(ui, this::refuse);
    assets = new Assets(project, background);
    play = new Play(ui, console::add);
    play.changed.listen(changed::fire);
    document = new Document(emptyScene(), null);
    document.changed.listen(changed::fire);
  }

  public Project project() {
    return project;
  }

  public Document document() {
    return document;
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

  public Prefabs prefabs() {
    return prefabs;
  }

  public Play play() {
    return play;
  }

  /** The tree that the panels show: the game's while one plays, and otherwise the document's. */
  public Tree tree() {
    GameFrame frame = play.frame();
    return frame != null ? frame.tree() : document.tree();
  }

  public Selection selection() {
    return play.isRunning() ? play.selection() : document.selection();
  }

  public void select(Selection selection) {
    if (play.isRunning()) {
      play.select(selection);
    } else {
      document.select(selection);
    }
  }

  /** False during Play, and while another file is being opened. */
  public boolean isEditable() {
    return !play.isRunning() && opening == 0;
  }

  /** Applies an edit as one undo step. One that is refused is reported, and changes nothing. */
  public void edit(String label, Edit edit) {
    try {
      if (!isEditable()) {
        throw new BadInput(
            play.isRunning()
                ? "the scene cannot be edited during Play"
                : "another file is being opened");
      }
      document.edit(label, edit);
    } catch (BadInput refusal) {
      refuse(refusal);
    }
  }

  /** Plays the document as it is now, saved or not; or goes on after a pause. */
  public void startPlay() {
    document.settle();
    if (play.isRunning()) {
      play.setPaused(false);
    } else {
      start(document.tree());
    }
  }

  /** Plays with the node tagged {@code player} at a camera. The document is not changed. */
  public void startPlayFrom(Viewpoint camera) {
    document.settle();
    Tree tree = document.tree();
    int player =
        tree.subtree(tree.root())
            .filter(slot -> tree.data(slot).fields().texts(Keys.TAGS).contains("player"))
            .findFirst()
            .orElse(NodeTable.NONE);
    if (player == NodeTable.NONE) {
      refuse(new BadInput("Play From Here needs a node with the tag \"player\""));
      return;
    }
    Pose pose = Pose.of(tree, player);
    Pose there =
        pose.fitting(
            Transforms.inverseWorld(tree, tree.parent(player))
                .translate(camera.eye().toVector())
                .rotateY(camera.rotation().y()));
    Draft draft = new Draft(tree);
    ValueEdits.setPose(draft, player, new Pose(there.position(), there.rotation(), pose.scale()));
    start(draft.result());
  }

  private void start(Tree tree) {
    console.clear();
    play.start(project, requireNonNullElse(document.path(), ""), tree, document.selection());
  }

  /**
   * Saves new settings. Renamed layers are rewritten in every file and the document is opened
   * again, so the caller has asked about unsaved changes if there are any.
   */
  public void configure(SettingsDraft draft) {
    Project next = project.with(draft.toSettings());
    boolean renames = !draft.renames().isEmpty();
    LayerRenames layers = new LayerRenames(next, draft.renames());
    String path = document.path();
    opening++;
    background.run(
        "Saving the settings",
        () -> {
          List<SceneFile> files = layers.changedFiles();
          List<Message> mentions = layers.mentionsInScripts();
          files.forEach(
              file -> new SceneWriter(next.components()).save(file, next.locate(file.name())));
          next.settings().save(next.locate(ProjectSettings.FILE_NAME), ProjectSettings.FILE_NAME);
          return mentions;
        },
        mentions -> {
          project = next;
          mentions.forEach(console::add);
          tell("Saved " + ProjectSettings.FILE_NAME);
          if (renames && path != null) {
            open(path);
          }
        },
        () -> {
          opening--;
          ui.execute(changed::fire);
        });
  }

  /** Drops the document for an empty scene. The caller has asked about unsaved changes. */
  public void newScene() {
    replace(new Document(emptyScene(), null), FileStamp.MISSING);
  }

  /** Drops the document for a scene or prefab, unless that cannot be loaded. */
  public void open(String path) {
    opening++;
    play.stop();
    changed.fire();
    background.run(
        "Opening " + path,
        () -> {
          FileStamp before = FileStamp.of(project, path);
          return new Loaded(withUid(new SceneLoader(project, console::add).load(path)), before);
        },
        loaded -> replace(new Document(loaded.tree(), Project.normalize(path)), loaded.stamp()),
        () -> {
          opening--;
          changed.fire();
        });
  }

  /** Whether something else has written the document's file since it was opened or saved. */
  public boolean isChangedOnDisk() {
    String path = document.path();
    return path != null && saving == 0 && stamp.isOutdated(project, path);
  }

  /** Saves the document as it is now, while editing goes on. {@code then} runs if that worked. */
  public void save(String path, Runnable then) {
    Document saved = document;
    saved.settle();
    if (saved.path() != null && !path.equals(saved.path())) {
      // A copy is another file, and must not answer to the original's uid.
      saved.edit("Save As", ValueEdits.setInScene(List.of(Keys.UID), Value.of(Ids.random())));
    }
    Tree tree = saved.tree();
    long version = saved.version();
    saving++;
    background.run(
        "Saving " + path,
        () -> {
          new SceneWriter(project.components())
              .save(Collapse.toFile(tree, path), project.locate(path));
          return FileStamp.of(project, path);
        },
        written -> {
          stamp = saved.equals(document) ? written : stamp;
          saved.markSaved(path, version);
          tell("Saved " + path);
          assets.refresh();
          then.run();
        },
        () -> saving--);
  }

  /** The last thing that the editor had to say, for the status bar. */
  public Message notice() {
    return notice;
  }

  public void tell(String text) {
    notice = Message.log(text);
    noticed.fire();
  }

  /** Reports something that could not be done. */
  public void refuse(BadInput refusal) {
    notice = refusal.report();
    console.add(notice);
    noticed.fire();
  }

  private void replace(Document next, FileStamp nextStamp) {
    play.stop();
    document = next;
    stamp = nextStamp;
    document.changed.listen(changed::fire);
    changed.fire();
  }

  private static Tree emptyScene() {
    MutableTree tree = new MutableTree(1);
    tree.setRoots(tree.add(NodeData.plain(Ids.random(), Fields.of(Keys.NAME, Value.of("Scene")))));
    return withUid(tree.snapshot());
  }

  private static Tree withUid(Tree tree) {
    if (tree.header().has(Keys.UID)) {
      return tree;
    }
    MutableTree named = tree.edit();
    named.setHeader(tree.header().with(Keys.UID, Value.of(Ids.random())));
    return named.snapshot();
  }

  /** Stops any game, and waits for any save. */
  @Override
  public void close() {
    play.stop();
    background.close();
  }
}
