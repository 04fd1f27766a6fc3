package dev.sceneloft.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.format.SideFile;
import dev.sceneloft.runtime.format.SideFileCodec;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Reads and saves scenes and prefabs together with their side files. In memory a node holds its
 * bulk data as a value, so undo, copying and merging need no code for it. On disk the data is part
 * of the scene or, with a {@link SideFileCodec}, has a file that belongs to the node which names
 * it.
 */
public final class SceneStore {
  private static final int TAG_DIGITS = 6;

  private final Project project;
  private final EmbeddedData embeddedData;
  private final Map<String, Links> links = new ConcurrentHashMap<>();

  /** By path, so that a side file which has gone is written again as it was. */
  private final Map<String, Fields> headers = new ConcurrentHashMap<>();

  /**
   * The side files that a scene on disk names.
   *
   * @param former those that it has named, the newest first, so that a node which comes back gets
   *     its file again
   */
  private record Links(
      FileStamp stamp,
      Map<EmbeddedData.Place, String> current,
      Map<EmbeddedData.Place, List<String>> former) {}

  /** What saving a scene writes: the side files that have changed, and then the scene itself. */
  public record Plan(SequencedMap<String, SideFile> sideFiles, SceneFile scene) {}

  SceneStore(Project project) {
    this.project = project;
    embeddedData = new EmbeddedData(project.registry());
  }

  public LoadedScene load(String path) {
    FileStamp stamp = FileStamp.of(project, path);
    SceneFile file = project.readScene(path);
    recordLinks(file, stamp);
    return embed(file, stamp);
  }

  /** A file from elsewhere, with the data of this project's files in place of their paths. */
  public SceneFile embed(SceneFile file) {
    return embed(file, FileStamp.UNKNOWN).file();
  }

  /** Saves a scene at the path that is its name, and returns its new stamp. */
  public FileStamp save(SceneFile file) {
    Plan plan = plan(file);
    plan.sideFiles()
        .forEach((path, side) -> {
          AtomicFile.write(project.locate(path), path, out -> out.write(side.bytes()));
          project.assets().put(Embedded.class, path, side.data());
        });
    new SceneWriter(project.registry()).save(plan.scene(), project.locate(file.name()));
    FileStamp stamp = FileStamp.of(project, file.name());
    return stamp.withParts(project, recordLinks(plan.scene(), stamp).current().values());
  }

  /** Has the nodes that are moving from a scene to a new file take their side files along. */
  public void handOver(String scene, String newFile) {
    links.put(newFile, new Links(FileStamp.MISSING, Map.of(), linksOf(scene).former()));
  }

  /**
   * The side file that a node's data had when its scene was last read or saved. It reads nothing.
   */
  public Optional<String> sideFileOf(String scene, String node, Codec codec) {
    return Optional.ofNullable(links.get(scene)).stream()
        .flatMap(saved -> saved.current().entrySet().stream())
        .filter(link ->
            link.getKey().node().equals(node)
                && link.getKey().field().codec().type().equals(codec.type()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** It refuses a file that names data which cannot be read. */
  public Plan plan(SceneFile file) {
    SceneFile embedded = embed(file);
    SequencedMap<EmbeddedData.Place, Value> values = embeddedData.in(embedded);
    SequencedMap<String, SideFile> sideFiles = new LinkedHashMap<>();
    Map<EmbeddedData.Place, Value> paths = new HashMap<>();
    Set<String> taken = new HashSet<>();
    SideFileMentions elsewhere = new SideFileMentions(project, file.name());
    values.forEach((place, value) -> {
      if (value instanceof Value.Text(String path)) {
        String field = place.field().field();
        throw new BadInput(
            file.name(),
            0,
            "not saved, because the "
                + field
                + " "
                + path
                + " of \""
                + nameOf(embedded, place)
                + "\" cannot be read; restore that file, or clear the node's "
                + Character.toUpperCase(field.charAt(0))
                + field.substring(1));
      } else if (value instanceof Embedded data
          && place.field().codec() instanceof SideFileCodec codec) {
        String path = pathFor(embedded, place, codec, data, taken, elsewhere);
        taken.add(path);
        paths.put(place, Value.of(path));
        if (!holds(path, data)) {
          sideFiles.put(
              path,
              new SideFile(
                  headerOf(path).orElseGet(() -> newHeader(embedded, place, codec)), data));
        }
      }
    });
    return new Plan(
        sideFiles, paths.isEmpty() ? embedded : embeddedData.map(embedded, paths::getOrDefault));
  }

  private LoadedScene embed(SceneFile file, FileStamp stamp) {
    Map<String, FileStamp> parts = new HashMap<>();
    Map<String, Message> faults = new HashMap<>();
    SceneFile embedded =
        embeddedData.embed(
            file,
            (_, path) -> {
              parts.putIfAbsent(SceneFile.withoutScheme(path), FileStamp.of(project, path));
              Embedded read = project.assets().getCurrent(Embedded.class, path);
              if (read == null) {
                project
                    .assets()
                    .problems(Embedded.class, path)
                    .forEach(why -> faults.put(path, why));
              }
              return read;
            });
    return new LoadedScene(embedded, stamp.with(parts), faults);
  }

  /**
   * A node keeps its file. It gets a new one rather than change what another node or file names.
   */
  private String pathFor(
      SceneFile file,
      EmbeddedData.Place place,
      SideFileCodec codec,
      Embedded data,
      Set<String> taken,
      SideFileMentions elsewhere) {
    String suffix = codec.sideFileSuffix();
    Links saved = linksOf(file.name());
    String own = saved.current().getOrDefault(place, "");
    List<String> former =
        saved.former().getOrDefault(place, List.of()).stream()
            .filter(path -> path.endsWith(suffix) && !taken.contains(path))
            .toList();
    Optional<String> kept =
        former.stream()
            .filter(path ->
                (path.equals(own) || !saved.current().containsValue(path)) && holds(path, data))
            .findFirst()
            .or(() ->
                Optional.of(own).filter(path -> former.contains(path) && !elsewhere.include(path)));
    if (kept.isPresent()) {
      return kept.get();
    }
    String stem = stemFor(file, place, oldFormatFile(saved, place, codec));
    Set<String> inUse =
        embeddedData.in(file).keySet().stream()
            .map(other -> saved.current().getOrDefault(other, ""))
            .collect(Collectors.toSet());
    Predicate<String> isFree =
        path -> !taken.contains(path) && !inUse.contains(path) && !elsewhere.include(path);

    // A node that an undo or a paste has brought back finds its file again, wherever that is now.
    return project.files(suffix).stream()
        .filter(isFree)
        .filter(path -> holds(path, data) && (former.isEmpty() || wasMadeFor(path, place)))
        .findFirst()
        .orElseGet(() ->
            Stream.concat(
                    former.stream(),
                    IntStream.iterate(1, number -> number + 1)
                        .mapToObj(number ->
                            codec.kind() + "/" + stem + (number == 1 ? "" : "_" + number) + suffix))
                .filter(path -> FileStamp.of(project, path).equals(FileStamp.MISSING))
                .filter(isFree)
                .findFirst()
                .orElseThrow());
  }

  /**
   * The tag keeps apart the nodes that two branches give the same name. Migrated data is named
   * after its old file, so that two branches agree on it though one renames the node.
   */
  private static String stemFor(
      SceneFile file, EmbeddedData.Place place, Optional<String> oldFile) {
    CRC32 tag = new CRC32();
    tag.update(place.node().getBytes(UTF_8));
    String name =
        oldFile
            .map(path -> Project.stem(path).replaceFirst("-\\p{XDigit}{12}$", ""))
            .orElseGet(() -> nameOf(file, place));
    return FileNames.safe(Project.stem(file.name()))
        + "-"
        + FileNames.safe(name)
        + "-"
        + HexFormat.of().toHexDigits(tag.getValue(), TAG_DIGITS);
  }

  private static Optional<String> oldFormatFile(
      Links saved, EmbeddedData.Place place, SideFileCodec codec) {
    return Optional.ofNullable(saved.current().get(place))
        .filter(path -> !path.endsWith(codec.sideFileSuffix()));
  }

  private Fields newHeader(SceneFile file, EmbeddedData.Place place, SideFileCodec codec) {
    Links saved = linksOf(file.name());
    // An instance began with its prefab's data, and a node that leaves a shared file with that
    // file's.
    boolean beganEmpty =
        !saved.former().containsKey(place)
            && file.entries().stream()
                .noneMatch(entry -> entry.id().equals(place.id()) && entry.prefab() != null);
    return Fields.of(SideFile.NODE, Value.of(place.node()))
        .with(
            SideFile.FROM,
            oldFormatFile(saved, place, codec)
                .map(Value::of)
                .orElse(beganEmpty ? Value.of("") : null));
  }

  private Optional<Fields> headerOf(String path) {
    try {
      headers.put(path, SideFile.readHeader(project.locate(path), path));
    } catch (BadInput _) {
      // It is new, gone or damaged.
    }
    return Optional.ofNullable(headers.get(path));
  }

  /** A file with no such header is from an older release, or was written by hand. */
  private boolean wasMadeFor(String path, EmbeddedData.Place place) {
    return headerOf(path)
        .map(header -> header.text(SideFile.NODE))
        .map(place.node()::equals)
        .orElse(true);
  }

  private boolean holds(String path, Embedded data) {
    return !FileStamp.of(project, path).equals(FileStamp.MISSING)
        && data.equals(project.assets().getCurrent(Embedded.class, path));
  }

  private Links linksOf(String path) {
    FileStamp stamp = FileStamp.of(project, path);
    Links known = links.getOrDefault(path, new Links(FileStamp.MISSING, Map.of(), Map.of()));
    try {
      return known.stamp().equals(stamp) ? known : recordLinks(project.readScene(path), stamp);
    } catch (BadInput _) {
      // A file that is gone or broken is written anew, with the side files that it had.
      return known;
    }
  }

  private Links recordLinks(SceneFile file, FileStamp stamp) {
    Map<EmbeddedData.Place, String> current = new HashMap<>();
    embeddedData
        .in(file)
        .forEach((place, value) -> {
          if (value instanceof Value.Text(String path)) {
            current.put(place, SceneFile.withoutScheme(path));
            var _ = headerOf(SceneFile.withoutScheme(path));
          }
        });
    return links.compute(
        file.name(),
        (_, last) -> {
          Map<EmbeddedData.Place, List<String>> former =
              new HashMap<>(last == null ? Map.of() : last.former());
          current.forEach((place, path) ->
              former.merge(
                  place,
                  List.of(path),
                  (older, newest) ->
                      Stream.concat(newest.stream(), older.stream()).distinct().toList()));
          return new Links(stamp, current, former);
        });
  }

  private static String nameOf(SceneFile file, EmbeddedData.Place place) {
    return file.entries().stream()
        .filter(entry -> entry.id().equals(place.id()))
        .findFirst()
        .map(entry -> entry.fields().text(Keys.NAME))
        .orElse(place.id());
  }
}
