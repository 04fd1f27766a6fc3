package dev.sceneloft.runtime.asset;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Value;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a view or a game gets its assets from. Each problem is reported once. */
public final class AssetCache {
  private static final int MAX_GENERATED = 100_000;

  private final Map<Object, Object> generated = new ConcurrentHashMap<>();
  private final Registry registry;
  private final @Nullable AssetStore store;
  private final Consumer<Message> messages;
  private final @Nullable Runnable onArrival;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private volatile boolean incomplete;

  /** With {@code onArrival} it never waits for a file, and runs that when one has been read. */
  public AssetCache(AssetStore store, Consumer<Message> messages, @Nullable Runnable onArrival) {
    this(store.registry(), store, messages, onArrival);
  }

  private AssetCache(
      Registry registry,
      @Nullable AssetStore store,
      Consumer<Message> messages,
      @Nullable Runnable onArrival) {
    this.registry = registry;
    this.store = store;
    this.messages = messages;
    this.onArrival = onArrival;
  }

  /** A cache that waits for each file. */
  public static AssetCache of(Project project, Consumer<Message> messages) {
    return new AssetCache(project.assets(), messages, null);
  }

  /** For scenes that name no file: every file is missing. */
  public static AssetCache withoutFiles(Registry registry) {
    return new AssetCache(registry, null, _ -> {}, null);
  }

  public Registry registry() {
    return registry;
  }

  /** Whether a file is still being read. */
  public boolean awaits(Class<?> type, String path) {
    boolean awaits =
        store != null
            && onArrival != null
            && !path.isEmpty()
            && !store.isReady(type, path, onArrival);
    if (awaits) {
      incomplete = true;
    }
    return awaits;
  }

  /** Whether anything was asked for that had not been read yet. */
  public boolean isIncomplete() {
    return incomplete;
  }

  /** Null for an empty path, a file that cannot be used, and one that is still being read. */
  public <T> @Nullable T get(Class<T> type, String path) {
    if (store == null || path.isEmpty() || awaits(type, path)) {
      return null;
    }
    if (reported.add(path)) {
      store.problems(type, path).forEach(messages);
    }
    return store.get(type, path);
  }

  /** As {@link #get}, for an {@code @Encoded} field, which holds either its data or a path. */
  public <T extends Embedded> @Nullable T data(Class<T> type, Value field) {
    Value data = field instanceof Value.Text(String path) ? get(Embedded.class, path) : field;
    return type.isInstance(data) ? type.cast(data) : null;
  }

  /** Shares an asset that is made from parameters. The key must equal no other type's key. */
  public <T> T generated(Class<T> type, Object key, Supplier<T> generator) {
    if (generated.size() > MAX_GENERATED) {
      generated.clear();
    }
    return type.cast(generated.computeIfAbsent(key, _ -> generator.get()));
  }

  /** As {@link #get}, with a checkered placeholder for an image that cannot be used. */
  public @Nullable Bitmap image(String path) {
    return path.isEmpty() || awaits(Bitmap.class, path)
        ? null
        : requireNonNullElse(get(Bitmap.class, path), Bitmap.MISSING);
  }
}
