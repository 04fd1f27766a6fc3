package dev.sceneloft.runtime.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.system.FolderPaths;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.NativeResource;

/**
 * The files that Assimp may read: those in the project, and no others. It notes which it asks for.
 */
final class ProjectFiles implements AutoCloseable {
  final AIFileIO system = AIFileIO.calloc();
  final SequencedSet<String> asked = new LinkedHashSet<>();
  final Set<String> refused = new LinkedHashSet<>();
  final TwinNames names = new TwinNames();

  private final Path root;
  private final Map<Long, ByteBuffer> open = new HashMap<>();
  private final Map<String, byte[]> restated = new HashMap<>();
  private final AIFile template = AIFile.calloc();

  ProjectFiles(Path root) {
    this.root = root;
    template.ReadProc(this::read)
        .SeekProc(this::seek)
        .TellProc(file -> content(file).position())
        .FileSizeProc(file -> content(file).limit())
        .WriteProc((_, _, _, _) -> 0)
        .FlushProc(_ -> {});
    system.OpenProc((_, name, _) -> open(MemoryUtil.memUTF8(name)))
        .CloseProc((_, file) -> {
          open.remove(file);
          MemoryUtil.nmemFree(file);
        });
  }

  /** A path as a file spells it, relative to the project; null if it leaves that. */
  @Nullable String inside(String spelt) {
    try {
      Path file = root.resolve(spelt.replace('\\', '/')).normalize();
      String path =
          file.startsWith(root) ? FolderPaths.composed(FolderPaths.relative(root, file)) : null;
      return path != null && FolderPaths.locate(root, path) != null ? path : null;
    } catch (IOException | InvalidPathException _) {
      return null;
    }
  }

  boolean exists(String path) {
    asked.add(path);
    return Files.isRegularFile(onDisk(path));
  }

  /** Where a path that {@link #inside} has given lies. */
  private Path onDisk(String path) {
    try {
      return requireNonNullElse(FolderPaths.locate(root, path), root);
    } catch (IOException e) {
      throw BadInput.of(path, "cannot be read", e);
    }
  }

  /** Has Assimp read a glTF or FBX file in its plain form. */
  void restate(String model) {
    byte[] file = bytes(model);
    if (file != null) {
      restated.put(
          model,
          Kind.Asset.hasSuffix(model, ".fbx")
              ? names.renameInFbx(file)
              : PlainGltf.apply(
                  file,
                  names,
                  uri ->
                      requireNonNullElse(
                          bytes(Ids.join(Ids.owner(model), unescaped(uri))), new byte[0])));
    }
  }

  /** The path that a URI spells. */
  static String unescaped(String uri) {
    try {
      return URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException _) {
      return uri;
    }
  }

  private byte @Nullable [] bytes(String name) {
    String path = inside(name);
    if (path == null) {
      refused.add(name);
    }
    try {
      return path == null || !exists(path) || Files.size(onDisk(path)) > Limits.FILE_BYTES
          ? null
          : Files.readAllBytes(onDisk(path));
    } catch (IOException _) {
      return null;
    }
  }

  private long open(String name) {
    byte[] content = restated.containsKey(name) ? restated.get(name) : bytes(name);
    if (content == null) {
      return 0;
    }
    long file = AIFile.calloc().set(template).address();
    open.put(file, ByteBuffer.wrap(content));
    return file;
  }

  private ByteBuffer content(long file) {
    return requireNonNull(open.get(file));
  }

  private long read(long file, long into, long size, long count) {
    ByteBuffer content = content(file);
    long items = size == 0 ? 0 : Math.min(count, content.remaining() / size);
    int bytes = (int) (items * size);
    if (bytes > 0) {
      MemoryUtil.memByteBuffer(into, bytes).put(content.slice(content.position(), bytes));
      content.position(content.position() + bytes);
    }
    return items;
  }

  private int seek(long file, long offset, int origin) {
    ByteBuffer content = content(file);
    long at =
        offset
            + (origin == Assimp.aiOrigin_CUR
                ? content.position()
                : origin == Assimp.aiOrigin_END ? content.limit() : 0);
    if (at < 0 || at > content.limit()) {
      return Assimp.aiReturn_FAILURE;
    }
    content.position((int) at);
    return Assimp.aiReturn_SUCCESS;
  }

  @Override
  public void close() {
    Stream.of(
            template.ReadProc(),
            template.SeekProc(),
            template.TellProc(),
            template.FileSizeProc(),
            template.WriteProc(),
            template.FlushProc(),
            system.OpenProc(),
            system.CloseProc(),
            template,
            system)
        .forEach(NativeResource::free);
  }
}
