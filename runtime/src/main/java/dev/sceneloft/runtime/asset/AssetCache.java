package dev.sceneloft.runtime.asset;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Sculpt;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a picture or a game gets its media from. Each problem is reported once. */
public final class AssetCache {
  /** For scenes that name no file: it has none. */
  public static final AssetCache EMPTY = new AssetCache(null, _ -> {}, null);

  private static final Value NO_GEOMETRY = Value.of("");
  private static final int MAX_PRIMITIVES = 100_000;

  /** Equal shapes share their triangles, so they are drawn as instances and uploaded once. */
  private final Map<List<Object>, Blockout> primitives = new ConcurrentHashMap<>();

  private final @Nullable AssetStore media;
  private final Consumer<Message> messages;
  private final @Nullable Runnable onArrival;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private volatile boolean behind;

  /** With {@code onArrival} it never waits for a file, and runs that when one has been read. */
  public AssetCache(
      @Nullable AssetStore media, Consumer<Message> messages, @Nullable Runnable onArrival) {
    this.media = media;
    this.messages = messages;
    this.onArrival = onArrival;
  }

  /** A shelf that waits for each file. */
  public static AssetCache of(Project project, Consumer<Message> messages) {
    return new AssetCache(project.media(), messages, null);
  }

  /** Whether a file is still being read. */
  public boolean awaits(Class<?> type, String path) {
    boolean awaits =
        media != null
            && onArrival != null
            && !path.isEmpty()
            && !media.isReady(type, path, onArrival);
    if (awaits) {
      behind = true;
    }
    return awaits;
  }

  /** Whether anything was asked for that had not been read yet. */
  public boolean isBehind() {
    return behind;
  }

  /** Null for an empty path, a file that cannot be used, and one that is still being read. */
  public <T> @Nullable T get(Class<T> type, String path) {
    if (media == null || path.isEmpty() || awaits(type, path)) {
      return null;
    }
    if (reported.add(path)) {
      media.problems(type, path).forEach(messages);
    }
    return media.get(type, path);
  }

  /** Null as for {@link #get}, if it only names its geometry. */
  public @Nullable Blockout blockout(MapMesh mesh) {
    if (!mesh.geometry().equals(NO_GEOMETRY)) {
      return sculpt(mesh.geometry()) instanceof Blockout found ? found : null;
    }
    if (primitives.size() > MAX_PRIMITIVES) {
      primitives.clear();
    }
    return primitives.computeIfAbsent(
        List.of(mesh.shape(), mesh.size(), mesh.steps()), _ -> mesh.primitive());
  }

  public @Nullable Heightfield heightfield(Terrain terrain) {
    return terrain.geometry().equals(NO_GEOMETRY)
        ? Heightfield.DEFAULT
        : sculpt(terrain.geometry()) instanceof Heightfield found ? found : null;
  }

  private @Nullable Value sculpt(Value geometry) {
    return geometry instanceof Value.Text(String path) ? get(Sculpt.class, path) : geometry;
  }

  /** As {@link #get}, with a chequered stand-in for an image that cannot be used. */
  public @Nullable Bitmap image(String path) {
    return path.isEmpty() || awaits(Bitmap.class, path)
        ? null
        : requireNonNullElse(get(Bitmap.class, path), Bitmap.MISSING);
  }
}
