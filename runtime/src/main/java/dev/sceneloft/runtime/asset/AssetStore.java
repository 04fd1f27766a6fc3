package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.audio.Sound;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.format.GeometryFile;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.geometry.Sculpt;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Kind;
import java.lang.ref.SoftReference;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A project's models, materials, images, sounds and geometry, each read once. Any thread may ask.
 */
public final class AssetStore {
  private final Project project;
  private final ModelCache models;

  private final Map<Key, CompletableFuture<Outcome>> outcomes = new ConcurrentHashMap<>();
  private final ThreadPoolExecutor readers =
      new ThreadPoolExecutor(
          2,
          2,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().name("sceneloft-media-", 1).daemon().factory());

  private volatile Map<String, Material> unsavedMaterials = Map.of();

  private record Key(Class<?> type, String path) {}

  /** One file's content, or why there is none; with the stamps of the files that decide that. */
  private record Outcome(
      SoftReference<Object> content,
      List<Message> problems,
      Map<String, FileStamp> stamps,
      boolean failed) {
    /** Java lets go of what nothing uses when memory runs short. */
    boolean isEvicted() {
      return !failed && content.refersTo(null);
    }

    boolean isOutdatedIn(Project project) {
      return stamps.entrySet().stream()
          .anyMatch(file -> !FileStamp.of(project, file.getKey()).equals(file.getValue()));
    }
  }

  AssetStore(Project project) {
    this.project = project;
    models = new ModelCache(project);
    readers.allowCoreThreadTimeOut(true);
  }

  /** The content of a file, which it waits for; or null if there is none to be had. */
  public <T> @Nullable T get(Class<T> type, String path) {
    while (true) {
      Outcome outcome = outcome(new Key(type, path), Runnable::run).join();
      Object content = outcome.content().get();
      if (content != null || outcome.failed()) {
        return type.cast(content);
      }
    }
  }

  /** As {@link #get}, but it looks whether the file has changed, and does not wait to be told. */
  <T> @Nullable T getCurrent(Class<T> type, String path) {
    Key key = new Key(type, path);
    CompletableFuture<Outcome> known = outcomes.get(key);
    if (known != null && known.join().isOutdatedIn(project)) {
      outcomes.remove(key, known);
    }
    return get(type, path);
  }

  /** Takes the content that has just been written to a file, which spares reading it. */
  <T> void put(Class<T> type, String path, T content) {
    outcomes.put(
        new Key(type, path),
        CompletableFuture.completedFuture(
            new Outcome(
                new SoftReference<>(content),
                List.of(),
                Map.of(path, FileStamp.of(project, path)),
                false)));
  }

  /** Has these materials, by path, stand in for their files, as an editor's unsaved ones do. */
  public void setUnsavedMaterials(Map<String, Material> materials) {
    // One that has just been saved must not go back to what its file held before.
    Set<String> dropped = new HashSet<>(unsavedMaterials.keySet());
    dropped.removeAll(materials.keySet());
    outcomes.keySet().removeIf(key -> dropped.contains(SceneFile.withoutScheme(key.path())));
    unsavedMaterials = Map.copyOf(materials);
  }

  /**
   * Whether {@link #get} would not have to wait. If it would, {@code then} runs once it would not.
   */
  public boolean isReady(Class<?> type, String path, Runnable then) {
    CompletableFuture<Outcome> outcome = outcome(new Key(type, path), readers);
    boolean ready = outcome.isDone();
    if (!ready) {
      var _ = outcome.thenRun(then);
    }
    return ready;
  }

  /** What is wrong with a file, which it waits for. */
  public List<Message> problems(Class<?> type, String path) {
    return outcome(new Key(type, path), Runnable::run).join().problems();
  }

  /** What a file of this name is read as, or null if it is none of these. */
  public static @Nullable Class<?> typeOf(String path) {
    return Model.isNamedBy(path)
        ? Model.class
        : Kind.Asset.hasSuffix(path, Bitmap.SUFFIXES)
            ? Bitmap.class
            : Kind.Asset.hasSuffix(path, Sound.SUFFIXES)
                ? Sound.class
                : path.endsWith(Material.SUFFIX)
                    ? Material.class
                    : Sculpt.isNamedBy(path) ? Sculpt.class : null;
  }

  /** Forgets what was read from files that have changed since. True if there was any. */
  public boolean refresh(Collection<String> changed) {
    // A failure may be for want of any file.
    boolean mayMend =
        changed.stream()
            .anyMatch(path -> !SceneFile.isNamedBy(path) || path.endsWith(Material.SUFFIX));
    return outcomes
        .values()
        .removeIf(outcome ->
            !outcome.isDone()
                || (mayMend && outcome.join().failed())
                || outcome.join().isOutdatedIn(project));
  }

  private CompletableFuture<Outcome> outcome(Key key, Executor thread) {
    Material unsaved =
        key.type().equals(Material.class)
            ? unsavedMaterials.get(SceneFile.withoutScheme(key.path()))
            : null;
    if (unsaved != null) {
      return CompletableFuture.completedFuture(
          new Outcome(new SoftReference<>(unsaved), List.of(), Map.of(), false));
    }
    var _ =
        outcomes.computeIfPresent(
            key, (_, old) -> old.isDone() && old.join().isEvicted() ? null : old);
    CompletableFuture<Outcome> fresh = new CompletableFuture<>();
    CompletableFuture<Outcome> known = outcomes.putIfAbsent(key, fresh);
    return known != null ? known : fresh.completeAsync(() -> read(key), thread);
  }

  private Outcome read(Key key) {
    String path = key.path();
    int inside = key.type().equals(Bitmap.class) ? path.lastIndexOf(Model.INSIDE) : -1;
    String file =
        inside > 0 && Model.isNamedBy(path.substring(0, inside)) ? path.substring(0, inside) : path;
    Map<String, FileStamp> stamps = new HashMap<>(Map.of(file, FileStamp.of(project, file)));
    try {
      if (!file.equals(path)) {
        return new Outcome(
            new SoftReference<>(embedded(file, path.substring(inside + 1))),
            List.of(),
            stamps,
            false);
      }
      if (!key.type().equals(typeOf(path))) {
        throw new BadInput(path, 0, "a file of this kind cannot be used here");
      }
      Object content = decode(key.type(), path);
      List<String> warnings = content instanceof Model model ? model.warnings() : List.of();
      if (content instanceof Model model) {
        model.files().forEach(used -> stamps.putIfAbsent(used, FileStamp.of(project, used)));
      }
      return new Outcome(
          new SoftReference<>(content),
          warnings.stream().map(text -> Message.warning(text).at(path, 0)).toList(),
          stamps,
          false);
    } catch (RuntimeException | Error failure) {
      return new Outcome(
          new SoftReference<>(null),
          List.of(
              failure instanceof BadInput bad
                  ? bad.report()
                  : Message.error("cannot be read: " + failure).at(path, 0)),
          stamps,
          true);
    }
  }

  private Object decode(Class<?> type, String path) {
    if (type.equals(Model.class)) {
      return models.load(Project.normalize(path));
    }
    if (type.equals(Material.class)) {
      return material(path);
    }
    byte[] file = project.readBytes(path);
    return type.equals(Sound.class)
        ? Sound.decode(file, path)
        : type.equals(Sculpt.class) ? GeometryFile.read(file, path) : Bitmap.decode(file, path);
  }

  /** With no number, it is a texture that the model lacks, and has said so. */
  private Bitmap embedded(String path, String number) {
    Model model = get(Model.class, path);
    return model == null || number.isEmpty()
        ? Bitmap.MISSING
        : Bitmap.decode(model.images().get(Integer.parseInt(number)), path);
  }

  private Material material(String path) {
    Material material =
        Material.TYPE.in(
            project.readScene(path).entries().getFirst().fields().fields(Keys.COMPONENTS));
    if (material == null) {
      throw new BadInput(path, 0, "its first node has no Material component");
    }
    return material;
  }
}
