package dev.sceneloft.workspace.project;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.LoadedScene;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Origin;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/** The scenes and prefabs that are open, one of which is being edited. */
public final class Scenes {
  private final Workspace workspace;
  private final List<Document> all = new ArrayList<>();
  private Document active;

  Scenes(Workspace workspace) {
    this.workspace = workspace;
    active = untitled(0);
    watch(active);
  }

  public List<Document> all() {
    return List.copyOf(all);
  }

  public Document active() {
    return active;
  }

  /** The documents that the active one was opened through, outermost first, and then itself. */
  public List<Document> trail() {
    return trailOf(active, _ -> true);
  }

  /** The scene that the active prefab is being edited in, or else the active document. */
  public Document level() {
    return trailOf(active, Origin::inPlace).getFirst();
  }

  /** From the space of the active document to that of its {@link #level}. */
  public Matrix4d toLevel() {
    Matrix4d matrix = new Matrix4d();
    trailOf(active, Origin::inPlace).stream()
        .skip(1)
        .forEach(
            prefab -> matrix.mulAffine(requireNonNull(prefab.origin()).toOuter(prefab.tree())));
    return matrix;
  }

  /** A document, after the prefabs that have been edited in place in it and are not saved. */
  public Stream<Document> withEditedInPlace(Document document) {
    return Stream.concat(
        all.stream()
            .filter(inner ->
                !inner.equals(document)
                    && inner.isEdited()
                    && trailOf(inner, Origin::inPlace).contains(document)),
        Stream.of(document));
  }

  private static List<Document> trailOf(Document document, Predicate<Origin> counts) {
    List<Document> trail = new ArrayList<>(List.of(document));
    for (Origin from = document.origin();
        from != null && counts.test(from) && !trail.contains(from.outer());
        from = from.outer().origin()) {
      trail.addFirst(from.outer());
    }
    return trail;
  }

  public Optional<Document> find(String path) {
    return all.stream().filter(document -> path.equals(document.path())).findFirst();
  }

  public void activate(Document document) {
    if (!document.equals(active)) {
      workspace.play().stop();
      active.settle();
      active = document;
      workspace.changed.fire();
    }
  }

  public void create() {
    add(untitled(workspace.epoch().number()));
  }

  public void open(String path) {
    open(path, _ -> {});
  }

  /** Shows a scene or prefab in its tab, which it gets if it can be loaded. */
  public void open(String path, Consumer<Document> then) {
    load(path, then.andThen(this::activate));
  }

  /** Gives a scene or prefab a tab, if it has none, without showing it. */
  public void load(String path, Consumer<Document> then) {
    String name = Project.normalize(path);
    Prefabs.checkEditable(name);
    if (find(name).isPresent()) {
      then.accept(find(name).get());
      return;
    }
    workspace.exclusively(
        "Opening " + name,
        progress -> {
          Epoch epoch = workspace.epoch();
          LoadedScene loaded = epoch.project().scenes().load(name);
          progress.report(2, 3);
          Tree tree =
              new SceneLoader(epoch.project(), workspace.console()::add).expand(loaded.file());
          progress.report(3, 3);
          return new Stored<>(new Revision(tree, epoch.number()), loaded.stamp());
        },
        stored -> then.accept(find(name).orElseGet(() -> admit(new Document(name, stored)))));
  }

  /** Drops a document. The caller has asked about unsaved changes. */
  public void close(Document document) {
    int index = all.indexOf(document);
    Origin from = document.origin();
    if (all.remove(document)) {
      all.stream()
          .filter(inner -> inner.origin() != null && inner.origin().outer().equals(document))
          .forEach(inner -> inner.setOrigin(null));
      if (all.isEmpty()) {
        create();
      } else if (document.equals(active)) {
        activate(from != null ? from.outer() : all.get(Math.min(index, all.size() - 1)));
      }
      workspace.changed.fire();
    }
  }

  void add(Document document) {
    activate(admit(document));
  }

  /** Saves a document as it is now, while editing goes on. {@code then} runs if that worked. */
  public void save(Document document, String path, Runnable then) {
    if (find(path).filter(other -> !other.equals(document)).isPresent()) {
      throw new BadInput(path, 0, "it is open in another tab; close that first");
    }
    workspace.sharing().checkMaySave(document);
    boolean inPlace = path.equals(document.path());
    if (document.path() != null && !inPlace) {
      // A copy is another file, and must not answer to the original's uid.
      document.edit("Save As", ValueEdits.setInScene(List.of(Keys.UID), Value.of(Ids.random())));
    }
    document.settle();
    Revision revision = document.revision();
    long version = document.version();
    workspace
        .disk()
        .write(
            document,
            path,
            epoch -> epoch.project().scenes().save(epoch.fileOf(revision, path)),
            stamp -> {
              UnusedGeometry.removeDropped(workspace, document.stored().stamp(), stamp);
              document.moveTo(path);
              document.markSaved(version, new Stored<>(revision, stamp));
              then.run();
            });
  }

  /** The empty scene that nothing was done to gives way to the first real one. */
  private Document admit(Document document) {
    boolean replaces =
        all.size() == 1
            && active.path() == null
            && active.steps().isEmpty()
            && document.path() != null;
    watch(document);
    document.refresh(withUid(document.revision()));
    if (replaces) {
      close(active);
    }
    return document;
  }

  private void watch(Document document) {
    all.add(document);
    document.changed.listen(workspace.changed::fire);
  }

  private static Document untitled(int epoch) {
    MutableTree tree = new MutableTree(1);
    tree.setRoots(tree.add(NodeData.plain(Ids.random(), Fields.of(Keys.NAME, Value.of("Scene")))));
    return new Document(
        null, new Stored<>(withUid(new Revision(tree.snapshot(), epoch)), FileStamp.MISSING));
  }

  /** The editor saves no file without a uid. */
  static Revision withUid(Revision revision) {
    if (revision.tree().header().has(Keys.UID)) {
      return revision;
    }
    Draft draft = new Draft(revision.tree());
    draft.putInHeader(List.of(Keys.UID), Value.of(Ids.random()));
    return new Revision(draft.result(), revision.epoch());
  }
}
