package dev.sceneloft.workspace.compare;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.edit.Defaults;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import dev.sceneloft.workspace.task.BackgroundValue;
import dev.sceneloft.workspace.task.Signal;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** The active document against another version of it. It only works while it is being looked at. */
public final class Comparison implements AutoCloseable {
  public final Signal changed = new Signal();

  private static final Vec3 GREEN = new Vec3(0.15, 0.95, 0.3);
  private static final Vec3 AMBER = new Vec3(1, 0.75, 0.1);
  private static final Vec3 BLUE = new Vec3(0.2, 0.5, 1);
  private static final Vec3 RED = new Vec3(1, 0.12, 0.12);

  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final Play play;
  private final BackgroundValue<Request, Result> comparing;
  private Source source = Source.SAVED;
  private boolean shown;
  private int looks;
  private @Nullable Result result;

  /** For the comparing thread alone: the other version, and what it was made from. */
  private Map.@Nullable Entry<List<Object>, Tree> base;

  /** What is compared with. {@code path} is that of another file, or empty. */
  public record Source(String title, String path) {
    public static final Source SAVED = new Source("Saved File", "");
    public static final Source HEAD = new Source("Git HEAD", "");
  }

  /** The changes, with the colors that show them; or why there are none to tell. */
  public record Result(
      Document document, Tree base, List<Change> changes, ViewOverrides colors, String failure) {}

  private record Request(
      Document document,
      String path,
      Revision stored,
      Tree tree,
      Source source,
      Epoch epoch,
      Object freshness) {}

  public Comparison(
      ActiveScene active, CurrentProject currentProject, Assets assets, Play play, Executor ui) {
    this.active = active;
    this.currentProject = currentProject;
    this.assets = assets;
    this.play = play;
    comparing =
        new BackgroundValue<>(
            "compare",
            ui,
            Duration.ofMillis(60),
            this::compare,
            found -> {
              result = found;
              changed.fire();
            });
  }

  public Source source() {
    return source;
  }

  /** Choosing the same again reads it again. */
  public void setSource(Source next) {
    source = next;
    setShown(shown);
  }

  public void setShown(boolean on) {
    shown = on;
    looks++;
    update();
    changed.fire();
  }

  /** Null while it is not shown, during Play, and until the active document has been compared. */
  public @Nullable Result result() {
    return shown
            && !play.isRunning()
            && result != null
            && result.document().equals(active.document())
        ? result
        : null;
  }

  public boolean isCurrent() {
    return comparing.isCurrent();
  }

  public void revert(Change change) {
    Result current = result();
    if (current != null) {
      active.restructure("Revert Change", Revert.of(change, current.base()));
    }
  }

  /** A commit changes no file of the project, so nothing else tells of it. */
  public void rereadHead() {
    if (source.equals(Source.HEAD)) {
      looks++;
      update();
    }
  }

  public void update() {
    Document document = active.document();
    if (shown) {
      comparing.request(
          new Request(
              document,
              document.title(),
              document.stored().content(),
              document.revision().tree(),
              source,
              currentProject.epoch(),
              List.of(looks, assets.listing())));
    }
  }

  private Result compare(Request request) {
    try {
      Tree before = baseOf(request);
      List<Change> changes =
          new Changes(
                  before,
                  request.tree(),
                  new Defaults(
                      request.epoch().project().registry(), path -> assets.inspect(path).params()))
              .list().stream()
                  .filter(
                      change -> !change.id().isEmpty() || !change.path().equals(List.of(Keys.UID)))
                  .toList();
      return new Result(
          request.document(), before, changes, colors(before, request.tree(), changes), "");
    } catch (BadInput failure) {
      return new Result(
          request.document(),
          request.tree(),
          List.of(),
          ViewOverrides.PLAIN,
          failure.report().describe());
    }
  }

  private Tree baseOf(Request request) {
    Epoch epoch = request.epoch();
    List<Object> from = List.of(request.stored(), request.source(), epoch, request.freshness());
    if (base == null || !base.getKey().equals(from)) {
      SceneFile file =
          request.source().equals(Source.SAVED)
              ? epoch.fileOf(request.stored(), request.path())
              : request.source().equals(Source.HEAD)
                  ? new Git(epoch.project()).read("HEAD", request.path())
                  : epoch.project().scenes().load(request.source().path()).file();
      base =
          Map.entry(
              from,
              new SceneLoader(epoch.project(), _ -> {})
                  .expand(file.rootedAs(request.tree().id(request.tree().root()))));
    }
    return base.getValue();
  }

  private static ViewOverrides colors(Tree before, Tree after, List<Change> changes) {
    BitSet moved = new BitSet();
    BitSet edited = new BitSet();
    for (Change change : changes) {
      int slot = after.slotOf(change.id());

      if (slot != NodeTable.NONE && change.moves() && !moved.get(slot)) {
        after.subtree(slot).forEach(moved::set);
      } else if (slot != NodeTable.NONE) {
        (after.data(slot).instance() == null ? IntStream.of(slot) : after.subtree(slot))
            .forEach(edited::set);
      }
    }
    return new ViewOverrides(
        new BitSet(),
        List.of(
            new ViewOverrides.Tint(onlyIn(after, before), GREEN, 0.75),
            new ViewOverrides.Tint(moved, AMBER, 0.75),
            new ViewOverrides.Tint(edited, BLUE, 0.6)),
        List.of(
            new ViewOverrides.Backdrop(
                before, new Matrix4d(), new ViewOverrides.Tint(onlyIn(before, after), RED, 0.85))));
  }

  private static BitSet onlyIn(Tree tree, Tree other) {
    BitSet slots = new BitSet();
    tree.subtree(tree.root())
        .filter(slot -> other.slotOf(tree.id(slot)) == NodeTable.NONE)
        .forEach(slots::set);
    return slots;
  }

  @Override
  public void close() {
    comparing.close();
  }
}
