package dev.sceneloft.workspace.open;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.LoadedScene;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.model.Model;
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
import dev.sceneloft.workspace.console.Console;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Origin;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/** The scenes and prefabs that are open, one of which is being edited. */
public final class Scenes {
  /** Fires when one is opened, changed, activated or closed. */
  public final Signal changed = new Signal();

  /** Fires just before another one becomes active. */
  public final Signal switching = new Signal();

  private final CurrentProject currentProject;
  private final Background background;
  private final Console console;
  private final List<Document> all = new ArrayList<>();
  private Document active;

  public Scenes(CurrentProject currentProject, Background background, Console console) {
    this.currentProject = currentProject;
    this.background = background;
    this.console = console;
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

  /** A document, after the unsaved prefabs and materials that were edited in place in it. */
  public Stream<Document> withEditedInPlace(Document document) {
    return Stream.concat(
        all.stream()
            .filter(inner ->
                !inner.equals(document)
                    && inner.isEdited()
                    && (document.hasEdited(inner)
                        || trailOf(inner, Origin::inPlace).contains(document))),
        Stream.of(document));
  }

  /** A document, after those that it was opened through by origins that count. */
  public static List<Document> trailOf(Document document, Predicate<Origin> counts) {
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

  /** The open documents, by title. */
  public Map<String, Revision> revisions() {
    Map<String, Revision> open = new HashMap<>();
    all.forEach(document -> open.put(document.title(), document.revision()));
    open.put(active.title(), active.revision());
    return open;
  }

  /** The documents with unsaved changes whose paths end in a suffix. */
  public Stream<Document> unsaved(String suffix) {
    return all.stream()
        .filter(document ->
            document.path() != null && document.title().endsWith(suffix) && document.isDirty());
  }

  /** The unsaved documents whose paths end in a suffix, by path. */
  public Map<String, Revision> unsavedRevisions(String suffix) {
    return unsaved(suffix)
        .collect(Collectors.toMap(Document::title, Document::revision, (first, _) -> first));
  }

  public void activate(Document document) {
    if (!document.equals(active)) {
      switching.fire();
      active.settle();
      active = document;
      changed.fire();
    }
  }

  public void create() {
    add(untitled(currentProject.epoch().number()));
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
    checkEditable(name);
    if (find(name).isPresent()) {
      then.accept(find(name).get());
      return;
    }
    background.runLocked(
        "Opening " + name,
        progress -> {
          Epoch epoch = currentProject.epoch();
          LoadedScene loaded = epoch.project().scenes().load(name);
          progress.report(2, 3);
          Tree tree = new SceneLoader(epoch.project(), console::add).expand(loaded.file());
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
      changed.fire();
    }
  }

  public void add(Document document) {
    activate(admit(document));
  }

  /** Gives it a tab. The empty scene that nothing was done to gives way to the first real one. */
  public Document admit(Document document) {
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
    document.changed.listen(changed::fire);
  }

  private static Document untitled(int epoch) {
    MutableTree tree = new MutableTree(1);
    tree.setRoots(tree.add(NodeData.plain(Ids.random(), Fields.of(Keys.NAME, Value.of("Scene")))));
    return new Document(
        null, new Stored<>(withUid(new Revision(tree.snapshot(), epoch)), FileStamp.MISSING));
  }

  /** The editor saves no file without a uid. */
  public static Revision withUid(Revision revision) {
    if (revision.tree().header().has(Keys.UID)) {
      return revision;
    }
    Draft draft = new Draft(revision.tree());
    draft.putInHeader(List.of(Keys.UID), Value.of(Ids.random()));
    return new Revision(draft.result(), revision.epoch());
  }

  /** Refuses to edit a model. */
  public static void checkEditable(String path) {
    if (Model.isNamedBy(path)) {
      throw new BadInput(
          path,
          0,
          "a model is edited in a modelling tool; to share overrides of it, make a variant");
    }
  }
}
