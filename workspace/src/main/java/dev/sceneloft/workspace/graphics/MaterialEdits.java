package dev.sceneloft.workspace.graphics;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.LoadedScene;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.Signal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and edits material files from the tab of a scene that uses them. A material gets a tab at
 * its first edit, so it is saved, recovered and checked against the disk as any document is.
 */
public final class MaterialEdits {
  /** Fires when a file has been read. */
  public final Signal changed = new Signal();

  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Assets assets;
  private final Background background;

  /** The one file that is shown without a tab. */
  private @Nullable Preview preview;

  /** Until it has been read, it has neither a document nor a fault. */
  private record Preview(
      String path, FileStamp stamp, @Nullable Document document, @Nullable String fault) {}

  public MaterialEdits(
      CurrentProject currentProject, Scenes scenes, Assets assets, Background background) {
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.assets = assets;
    this.background = background;
  }

  /** The project's material files that a node's components name, each once. */
  public List<String> usedBy(NodeData node) {
    Fields components = node.components();
    return components.keys().stream()
        // A Material component comes before a Mesh's file.
        .filter(type -> !type.equals(Mesh.TYPE.name()) || Material.TYPE.in(components) == null)
        .flatMap(type -> namedBy(type, components.fields(type)))
        .map(SceneFile::withoutScheme)
        .filter(path -> assets.listing().files().containsKey(path))
        .distinct()
        .toList();
  }

  private Stream<String> namedBy(String type, Fields stored) {
    Descriptor descriptor = currentProject.get().registry().descriptor(type);
    if (descriptor == null) {
      return Stream.empty();
    }
    return descriptor.fields().stream()
        .filter(field -> field.kind().element() instanceof Kind.Asset)
        .map(field -> field.in(stored))
        .flatMap(value ->
            value instanceof Value.Text(String path)
                ? Stream.of(path)
                : Value.textsOf(value).stream())
        .filter(path -> path.endsWith(Material.SUFFIX));
  }

  /** A material's stored values; null while it is being read, or if it cannot be. */
  public @Nullable Fields values(String path) {
    Document document = documentOf(path);
    return document == null ? null : valuesIn(document.tree());
  }

  /** Why a material has no {@link #values}, or null. */
  public @Nullable String fault(String path) {
    return preview != null && preview.path().equals(path) && scenes.find(path).isEmpty()
        ? preview.fault()
        : null;
  }

  /** An edit of a material's document. With no {@code update}, the field gets its default. */
  public static Edit change(Field field, @Nullable UnaryOperator<Value> update) {
    return Edit.of(draft -> {
      int root = draft.tree().root();
      ValueEdits.addPart(Selection.of(root), Keys.COMPONENTS, Material.TYPE.name()).writeTo(draft);
      draft.put(
          root,
          Keys.component(Material.TYPE.name(), field.name()),
          update == null ? null : update.apply(field.in(valuesIn(draft.tree()))));
    });
  }

  private static Fields valuesIn(NodeTable tree) {
    return tree.data(tree.root()).components().fields(Material.TYPE.name());
  }

  /** Starts a step in a material, which the active tab can undo and saves with itself. */
  public Gesture begin(String path, String label) {
    Document found = documentOf(path);
    if (found == null) {
      throw new BadInput(
          requireNonNullElse(fault(path), path + " is being read; try again in a moment"));
    }
    if (scenes.find(path).isEmpty()) {
      preview = null;
      scenes.admit(found);
    }
    Document host = scenes.active();
    Gesture drag = found.begin(label);
    Step before = found.undoStep();
    // A save may end the drag too, so the document is watched and not the gesture.
    found.changed.listen(
        new Runnable() {
          @Override
          public void run() {
            if (!drag.isUnderWay()) {
              found.changed.unlisten(this);
              if (!Objects.equals(before, found.undoStep()) && !host.equals(found)) {
                host.claimLastStepOf(found);
              }
            }
          }
        });
    return drag;
  }

  private @Nullable Document documentOf(String path) {
    Optional<Document> open = scenes.find(path);
    FileStamp stamp = assets.listing().files().get(path);
    if (open.isPresent() || stamp == null) {
      return open.orElse(null);
    }
    if (preview == null || !preview.path().equals(path) || !preview.stamp().equals(stamp)) {
      Preview pending = new Preview(path, stamp, null, null);
      preview = pending;
      background.run(
          "Reading " + path,
          () -> read(path, stamp),
          read -> {
            if (pending.equals(preview)) {
              preview = read;
              changed.fire();
            }
          });
      return null;
    }
    return preview.document();
  }

  private Preview read(String path, FileStamp stamp) {
    try {
      Epoch epoch = currentProject.epoch();
      LoadedScene loaded = epoch.project().scenes().load(path);
      Tree tree = new SceneLoader(epoch.project(), _ -> {}).expand(loaded.file());
      Stored<Revision> stored = new Stored<>(new Revision(tree, epoch.number()), loaded.stamp());
      return new Preview(path, stamp, new Document(path, stored), null);
    } catch (BadInput fault) {
      return new Preview(path, stamp, null, fault.report().describe());
    }
  }
}
