package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import java.lang.ref.SoftReference;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A project's assets, each read once by its {@link AssetLoader}. Any thread may ask. */
public final class AssetStore {
  private final Project project;
  private final List<AssetLoader<?>> loaders;

  private final Map<Key, CompletableFuture<LoadResult>> results = new ConcurrentHashMap<>();
  private final ThreadPoolExecutor readers =
      new ThreadPoolExecutor(
          2,
          2,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().name("sceneloft-media-", 1).daemon().factory());

  /** The reads that wait for a thread. Each runs once, however often it is started. */
  private final Map<Key, FutureTask<Boolean>> queued = new ConcurrentHashMap<>();

  private final AtomicInteger reading = new AtomicInteger();
  private volatile Map<String, Material> unsavedMaterials = Map.of();

  private record Key(Class<?> type, String path) {}

  /** One file's content, or why there is none; with the stamps of the files that decide that. */
  private record LoadResult(
      SoftReference<Object> content,
      List<Message> problems,
      Map<String, FileStamp> stamps,
      boolean failed) {
    /** The garbage collector frees an unused asset when memory runs short. */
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
    loaders = AssetLoaders.of(project);
    readers.allowCoreThreadTimeOut(true);
  }

  /** The content of a file, which it waits for; or null if there is none to be had. */
  public <T> @Nullable T get(Class<T> type, String path) {
    while (true) {
      LoadResult result = await(new Key(type, path));
      Object content = result.content().get();
      if (content != null || result.failed()) {
        return type.cast(content);
      }
    }
  }

  /** As {@link #get}, but it looks whether the file has changed, and does not wait to be told. */
  <T> @Nullable T getCurrent(Class<T> type, String path) {
    Key key = new Key(type, path);
    CompletableFuture<LoadResult> known = results.get(key);
    if (known != null && known.join().isOutdatedIn(project)) {
      results.remove(key, known);
    }
    return get(type, path);
  }

  /** Takes the content that has just been written to a file, which spares reading it. */
  <T> void put(Class<T> type, String path, T content) {
    results.put(
        new Key(type, path),
        CompletableFuture.completedFuture(
            new LoadResult(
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
    results.keySet().removeIf(key -> dropped.contains(SceneFile.withoutScheme(key.path())));
    unsavedMaterials = Map.copyOf(materials);
  }

  /**
   * Whether {@link #get} would not have to wait. If it would, {@code then} runs once it would not.
   */
  public boolean isReady(Class<?> type, String path, Runnable then) {
    CompletableFuture<LoadResult> result = result(new Key(type, path), readers);
    boolean ready = result.isDone();
    if (!ready) {
      var _ = result.thenRun(then);
    }
    return ready;
  }

  /** Whether any file is being read at this moment. */
  public boolean isReading() {
    return reading.get() > 0;
  }

  /** What is wrong with a file, which it waits for. */
  public List<Message> problems(Class<?> type, String path) {
    return await(new Key(type, path)).problems();
  }

  /** What a file of this name is read as, or null if no loader accepts it. */
  public @Nullable Class<?> typeOf(String path) {
    AssetLoader<?> loader = loaderOf(path);
    return loader == null ? null : loader.type();
  }

  /** The assets among some paths, with each type of file before those that may name it. */
  public List<String> inLoadOrder(List<String> paths) {
    return loaders.stream()
        .flatMap(loader -> paths.stream().filter(loader::accepts))
        .distinct()
        .toList();
  }

  /** The other files that an asset needs. It waits for the asset, if its type can have any. */
  public List<String> dependencies(String path) {
    return loaderOf(path) instanceof AssetLoader.WithDependencies<?> loader
        ? dependencies(loader, path)
        : List.of();
  }

  private <T> List<String> dependencies(AssetLoader.WithDependencies<T> loader, String path) {
    T asset = get(loader.type(), path);
    return asset == null ? List.of() : loader.dependencies(asset);
  }

  Registry registry() {
    return project.registry();
  }

  private @Nullable AssetLoader<?> loaderOf(String path) {
    for (AssetLoader<?> loader : loaders.reversed()) {
      if (loader.accepts(path)) {
        return loader;
      }
    }
    return null;
  }

  /** Forgets what was read from files that have changed since. True if there was any. */
  public boolean refresh(Collection<String> changed) {
    // A load may have failed because some other file was missing.
    boolean mayFixFailures =
        changed.stream()
            .anyMatch(path -> !SceneFile.isNamedBy(path) || path.endsWith(Material.SUFFIX));
    return results
        .values()
        .removeIf(result ->
            !result.isDone()
                || (mayFixFailures && result.join().failed())
                || result.join().isOutdatedIn(project));
  }

  private CompletableFuture<LoadResult> result(Key key, Executor thread) {
    Material unsaved =
        key.type().equals(Material.class)
            ? unsavedMaterials.get(SceneFile.withoutScheme(key.path()))
            : null;
    if (unsaved != null) {
      return CompletableFuture.completedFuture(
          new LoadResult(new SoftReference<>(unsaved), List.of(), Map.of(), false));
    }
    var _ =
        results.computeIfPresent(
            key, (_, old) -> old.isDone() && old.join().isEvicted() ? null : old);
    CompletableFuture<LoadResult> fresh = new CompletableFuture<>();
    CompletableFuture<LoadResult> known = results.putIfAbsent(key, fresh);
    if (known != null) {
      return known;
    }
    FutureTask<Boolean> task = new FutureTask<>(() -> fresh.complete(read(key)));
    queued.put(key, task);
    thread.execute(() -> {
      task.run();
      queued.remove(key, task);
    });
    return fresh;
  }

  /**
   * One who waits takes a queued read over, or loaders that need other files could fill the pool.
   */
  private LoadResult await(Key key) {
    CompletableFuture<LoadResult> result = result(key, Runnable::run);
    Optional.ofNullable(queued.get(key)).ifPresent(FutureTask::run);
    return result.join();
  }

  private LoadResult read(Key key) {
    String path = key.path();
    int inside = key.type().equals(Bitmap.class) ? path.lastIndexOf(Model.IMAGE_SEPARATOR) : -1;
    String file =
        inside > 0 && Model.isNamedBy(path.substring(0, inside)) ? path.substring(0, inside) : path;
    Map<String, FileStamp> stamps = new HashMap<>(Map.of(file, FileStamp.of(project, file)));
    reading.incrementAndGet();
    try {
      if (!file.equals(path)) {
        return new LoadResult(
            new SoftReference<>(embedded(file, path.substring(inside + 1))),
            List.of(),
            stamps,
            false);
      }
      AssetLoader<?> loader = loaderOf(path);
      if (loader == null || !key.type().equals(loader.type())) {
        throw new BadInput(path, 0, "a file of this kind cannot be used here");
      }
      return load(loader, path, stamps);
    } catch (RuntimeException | Error failure) {
      return new LoadResult(
          new SoftReference<>(null),
          List.of(
              failure instanceof BadInput bad
                  ? bad.report()
                  : Message.error("cannot be read: " + failure).at(path, 0)),
          stamps,
          true);
    } finally {
      reading.decrementAndGet();
    }
  }

  private <T> LoadResult load(AssetLoader<T> loader, String path, Map<String, FileStamp> stamps) {
    T asset = loader.load(project, path);
    if (loader instanceof AssetLoader.WithDependencies<T> composite) {
      composite
          .dependencies(asset)
          .forEach(used -> stamps.putIfAbsent(used, FileStamp.of(project, used)));
    }
    return new LoadResult(
        new SoftReference<>(asset),
        loader.warnings(asset).stream().map(text -> Message.warning(text).at(path, 0)).toList(),
        stamps,
        false);
  }

  /** With no number, it is a texture that the model lacks, and has said so. */
  private Bitmap embedded(String path, String number) {
    Model model = get(Model.class, path);
    return model == null || number.isEmpty()
        ? Bitmap.MISSING
        : Bitmap.decode(model.images().get(Integer.parseInt(number)), path);
  }
}
