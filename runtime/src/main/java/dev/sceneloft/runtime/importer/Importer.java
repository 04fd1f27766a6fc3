package dev.sceneloft.runtime.importer;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hands model files to the importing process, one at a time. That process starts when it is first
 * needed, and again after a file has killed it; it ends by itself once it has been idle a while.
 */
public final class Importer {
  private static final Duration MAX_IMPORT_TIME = Duration.ofMinutes(2);
  private static final Duration MAX_IDLE_TIME = Duration.ofSeconds(10);

  /** Only the classes of a model may be read back, because a cache may come with a project. */
  private static final ObjectInputFilter MODELS_ONLY =
      ObjectInputFilter.Config.createFilter(
          "maxdepth=20;maxarray=400000000;dev.sceneloft.runtime.model.*;org.joml.*;java.util.ArrayList;java.util.CollSer;java.util.ImmutableCollections$*;java.lang.Object;java.lang.String;!*");

  private final Path root;
  private @Nullable Process process;
  private long requests;

  public Importer(Path root) {
    this.root = root;
  }

  /** The importing process: it answers each path on its input with a model, or with why not. */
  public static void main(String[] arguments) throws IOException {
    DataInputStream in = new DataInputStream(System.in);
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    System.setOut(System.err);
    while (in.read() >= 0) {
      byte[] answer = encode(attempt(Path.of(in.readUTF()), in.readUTF()));
      out.writeInt(answer.length);
      out.write(answer);
      out.flush();
    }
  }

  /** A model, or the text of why there is none, for {@link #decode}. */
  public static byte[] encode(Object answer) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(answer);
    }
    return bytes.toByteArray();
  }

  private static Object attempt(Path root, String path) {
    try {
      return ModelReader.read(root, path);
    } catch (RuntimeException | LinkageError | OutOfMemoryError failure) {
      return requireNonNullElse(failure.getMessage(), failure.toString());
    }
  }

  /** Reads an answer back. It throws {@code BadInput} for one that says why there is no model. */
  public static Model decode(byte[] answer, String path) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(answer))) {
      in.setObjectInputFilter(MODELS_ONLY);
      Object found = in.readObject();
      if (found instanceof Model model) {
        return model;
      }
      throw new BadInput(path, 0, "cannot be imported: " + found);
    } catch (IOException | ClassNotFoundException | IllegalArgumentException failure) {
      throw new BadInput(path, 0, "cannot be imported: " + failure);
    }
  }

  /** The answer for a project path, to {@link #decode} and to keep. */
  public synchronized byte[] ask(String path) {
    try {
      Process worker = process != null && process.isAlive() ? process : start();
      long request = ++requests;
      CompletableFuture<Void> overdue =
          CompletableFuture.runAsync(
              worker::destroyForcibly,
              CompletableFuture.delayedExecutor(MAX_IMPORT_TIME.toSeconds(), TimeUnit.SECONDS));
      try {
        DataOutputStream out = new DataOutputStream(worker.getOutputStream());
        out.write(1);
        out.writeUTF(root.toString());
        out.writeUTF(path);
        out.flush();
        DataInputStream in = new DataInputStream(worker.getInputStream());
        return in.readNBytes(in.readInt());
      } finally {
        overdue.cancel(false);
        CompletableFuture.delayedExecutor(MAX_IDLE_TIME.toSeconds(), TimeUnit.SECONDS)
            .execute(() -> rest(request));
      }
    } catch (IOException _) {
      rest(requests);
      throw new BadInput(
          path, 0, "cannot be imported: it stopped the importer, or took more than two minutes");
    }
  }

  private synchronized void rest(long request) {
    if (request == requests && process != null) {
      process.destroyForcibly();
      process = null;
    }
  }

  private Process start() throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    // The JVM's own messages must stay out of the answers, and a crash leave no files behind.
    process =
        new ProcessBuilder(
                java.toString(),
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-XX:+SuppressFatalErrorMessage",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classPath(),
                Importer.class.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    return process;
  }

  /** This program's class path, and its module path, where an embedder may have put the runtime. */
  private static String classPath() {
    Stream<String> modules =
        ModuleLayer.boot().configuration().modules().stream()
            .flatMap(module -> module.reference().location().stream())
            .filter(location -> location.getScheme().equals("file"))
            .map(location -> Path.of(location).toString());
    return Stream.concat(Stream.of(System.getProperty("java.class.path")), modules)
        .filter(entry -> !entry.isEmpty())
        .collect(Collectors.joining(File.pathSeparator));
  }
}
