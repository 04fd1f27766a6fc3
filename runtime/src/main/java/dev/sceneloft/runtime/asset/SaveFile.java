package dev.sceneloft.runtime.asset;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a game remembers between runs. It is written in the background, in one step each time. Only
 * the keys that this game set are changed, so that several copies can run at once.
 */
public final class SaveFile implements AutoCloseable {
  private final Path file;
  private final Consumer<Message> messages;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());

  /** What was set and is not on disk yet. An empty value forgets its key. */
  private final Map<String, Optional<Value>> unwritten = new ConcurrentHashMap<>();

  private final AtomicBoolean queued = new AtomicBoolean();
  private final Queue<Message> failures = new ConcurrentLinkedQueue<>();
  private @Nullable Fields values;

  public SaveFile(Path dataFolder, Project project, Consumer<Message> messages) {
    this.messages = messages;
    file = SaveLocation.of(dataFolder, project);
    writer.execute(() -> TempFiles.sweep(requireNonNull(file.getParent())));
  }

  /** What the file held at the game's first look, or what the game has set since. */
  public @Nullable Value get(String key) {
    return values().get(key);
  }

  /** A null value forgets the key. */
  public void set(String key, @Nullable Value value) {
    reportFailures();
    values = values().with(key, value);
    unwritten.put(key, Optional.ofNullable(value));
    if (!queued.getAndSet(true)) {
      writer.execute(this::write);
    }
  }

  private Fields values() {
    if (values == null) {
      values = read();
    }
    return values;
  }

  /** A file that cannot be read is an error, so that it is never written over. */
  private Fields read() {
    return Files.exists(file) ? JsonReader.readObject(file, file.toString()) : Fields.EMPTY;
  }

  /** What cannot be written now goes with the next write. */
  private void write() {
    queued.set(false);
    Map<String, Optional<Value>> changes = new TreeMap<>(unwritten);
    try {
      if (!changes.isEmpty()) {
        SaveLocation.whileLocked(file, () -> replace(changes));
        changes.forEach(unwritten::remove);
      }
    } catch (BadInput failure) {
      failures.add(failure.report());
    }
  }

  private void replace(Map<String, Optional<Value>> changes) {
    Fields.Builder merged = new Fields.Builder();
    read().map((key, value) -> changes.containsKey(key) ? null : value).forEach(merged::add);
    changes.forEach((key, value) -> value.ifPresent(set -> merged.add(key, set)));
    AtomicFile.write(file, file.toString(), out -> JsonWriter.write(merged.build(), out));
  }

  private void reportFailures() {
    for (Message failure = failures.poll(); failure != null; failure = failures.poll()) {
      messages.accept(failure);
    }
  }

  /** Waits until all that was set is on disk. */
  @Override
  public void close() {
    writer.close();
    // The last try says whether anything is lost.
    failures.clear();
    write();
    reportFailures();
  }
}
