package dev.sceneloft.workspace.recovery;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.disk.DiskSync;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Origin;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import dev.sceneloft.workspace.rewrite.PathMove;
import dev.sceneloft.workspace.task.Background;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Feeds the journal, and opens what an editor that died left in its own. */
public final class Recovery implements AutoCloseable {
  private final CurrentProject currentProject;
  private final OpenFiles openFiles;
  private final Assets assets;
  private final DiskSync disk;
  private final Background background;
  private final Journal journal;
  private Map<Object, Unsaved> kept = Map.of();
  private volatile boolean moving;

  public Recovery(
      CurrentProject currentProject,
      OpenFiles openFiles,
      Assets assets,
      DiskSync disk,
      Background background,
      Notices notices,
      Executor ui) {
    this.currentProject = currentProject;
    this.openFiles = openFiles;
    this.assets = assets;
    this.disk = disk;
    this.background = background;
    journal =
        new Journal(currentProject.get(), failure -> ui.execute(() -> notices.refuse(failure)));
  }

  /** Finds what can be recovered, and whether a second editor has the project open. */
  public void survey(Consumer<Journal.Survey> then) {
    background.run("Starting", journal::survey, then);
  }

  /** Opens recovered work as unsaved changes. What has changed on disk since is merged in. */
  public void restore(List<Unsaved> work) {
    background.runLocked(
        "Recovering",
        _ -> work.stream().map(this::rebuild).toList(),
        files -> {
          files.forEach(Runnable::run);
          for (Unsaved each : work) {
            if (each instanceof Unsaved.Scene scene && scene.path() != null) {
              openFiles
                  .scenes()
                  .find(scene.path())
                  .ifPresent(prefab -> putInPlace(prefab, scene.inPlaceOf()));
            }
          }
          update();
          journal.dropLeftovers();
        });
  }

  /** Gives up what could be recovered. Its journals go to the trash. */
  public void discard() {
    journal.dropLeftovers();
  }

  /** Waits until the journal holds all unsaved work. */
  public void flush() {
    journal.sync();
  }

  public void update() {
    Map<Object, Unsaved> work = new HashMap<>();
    for (OpenFile<?> file : openFiles.all()) {
      if (file.isDirty()) {
        work.put(
            file,
            switch (file) {
              case Document document ->
                  new Unsaved.Scene(
                      document.path(),
                      document.stored().content().tree(),
                      document.tree(),
                      inPlaceOf(document));
              case ScriptBuffer buffer ->
                  new Unsaved.Script(buffer.title(), buffer.stored().content(), buffer.text());
            });
      }
    }
    if (!work.equals(kept)) {
      kept = work;
      journal.keep(work);
    }
    int epoch = currentProject.epoch().number();
    if (moving
        && background.current() == null
        && openFiles.scenes().all().stream()
            .allMatch(document -> document.revision().epoch() == epoch)) {
      moving = false;
      journal.endMove();
    }
  }

  /** For the files thread, before it moves a file that unsaved work may name. */
  public void beforeMove(PathMove move) {
    journal.beginMove(move);
    moving = true;
  }

  private static List<Unsaved.OuterInstance> inPlaceOf(Document document) {
    return Scenes.trailOf(document, Origin::inPlace).stream()
        .skip(1)
        .map(inner -> requireNonNull(inner.origin()))
        .map(origin -> new Unsaved.OuterInstance(origin.outer().path(), origin.id()))
        .toList()
        .reversed();
  }

  /**
   * Links a prefab to the documents that it was edited in, so that saving one of those saves it.
   */
  private void putInPlace(Document prefab, List<Unsaved.OuterInstance> outers) {
    if (outers.isEmpty()) {
      return;
    }
    String path = outers.getFirst().path();
    Consumer<Document> link =
        outer -> {
          prefab.setOrigin(new Origin(outer, outers.getFirst().id(), true));
          putInPlace(outer, outers.subList(1, outers.size()));
        };
    openFiles.scenes().all().stream()
        .filter(outer -> Objects.equals(path, outer.path()))
        .findFirst()
        .ifPresentOrElse(
            link,
            () -> {
              if (path != null && assets.files("").contains(path)) {
                openFiles.scenes().load(path, link);
              }
            });
  }

  private Runnable rebuild(Unsaved work) {
    return switch (work) {
      case Unsaved.Script script ->
          () -> {
            ScriptBuffer buffer =
                new ScriptBuffer(
                    claim(script.path()), new Stored<>(script.base(), FileStamp.UNKNOWN));
            buffer.setText(script.text());
            disk.check(openFiles.scripts().add(buffer));
          };
      case Unsaved.Scene scene -> {
        Epoch epoch = currentProject.epoch();
        Revision base =
            epoch.expand(reread(scene.base()), new MutableTree(scene.base().size()).snapshot());
        Revision edited = epoch.expand(reread(scene.tree()), base.tree());
        String path = scene.path();

        yield () -> {
          Document document =
              new Document(
                  path == null ? null : claim(path), new Stored<>(base, FileStamp.UNKNOWN));
          document.replace("Recover", edited);
          openFiles.scenes().add(document);
          disk.check(document);
        };
      }
    };
  }

  /** Takes over a path from a clean tab. Beside one with edits, the work gets a name of its own. */
  private String claim(String path) {
    openFiles.all().stream()
        .filter(file -> path.equals(file.path()) && !file.isEdited())
        .forEach(openFiles::close);
    List<String> open = openFiles.all().stream().map(OpenFile::title).toList();
    String stem = Ids.join(Ids.owner(path), Project.stem(path));
    return !open.contains(path)
        ? Project.normalize(path)
        : Assets.unusedPath(
            Stream.concat(open.stream(), assets.files("").stream()).toList(),
            stem + "_recovered",
            path.substring(stem.length()));
  }

  /** A journal does not tell wires from other objects; reading it as a scene does. */
  private SceneFile reread(Tree tree) {
    Registry registry = currentProject.get().registry();
    return currentProject
        .get()
        .scenes()
        .embed(
            SceneReader.parse(
                new SceneWriter(registry).bytes(Collapse.toFile(tree, LocalFolder.NAME)),
                LocalFolder.NAME,
                registry));
  }

  @Override
  public void close() {
    journal.close();
  }
}
