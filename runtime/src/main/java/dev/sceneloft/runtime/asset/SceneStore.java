package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.format.SideFile;
import dev.sceneloft.runtime.format.SideFileCodec;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads and saves scenes and prefabs together with their side files. In memory a node holds its
 * bulk data as a value, so undo, copying and merging need no code for it. On disk the data is part
 * of the scene or, with a {@link SideFileCodec}, has a file that belongs to the node which names
 * it.
 */
public final class SceneStore {

  private final Project project;
  private final EmbeddedData embeddedData;
  private final Map<String, Links> links = new ConcurrentHashMap<>();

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
  public record Plan(SequencedMap<String, Embedded> sideFiles, SceneFile scene) {}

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
        .forEach((path, data) -> {
          AtomicFile.write(project.locate(path), path, out -> out.write(SideFile.bytes(data)));
          project.assets().put(Embedded.class, path, data);
        });
    new SceneWriter(project.registry()).save(plan.scene(), project.locate(file.name()));
    FileStamp stamp = FileStamp.of(project, file.name());
    return stamp.withParts(project, recordLinks(plan.scene(), stamp).current().values());
  }

  /** It refuses a file that names data which cannot be read. */
  public Plan plan(SceneFile file) {
    SceneFile embedded = embed(file);
    SequencedMap<EmbeddedData.Place, Value> values = embeddedData.in(embedded);
    SequencedMap<String, Embedded> sideFiles = new LinkedHashMap<>();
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
          sideFiles.put(path, data);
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
    String stem =
        codec.kind()
            + "/"
            + FileNames.safe(Project.stem(file.name()))
            + "-"
            + FileNames.safe(nameOf(file, place));
    Predicate<String> isFree =
        path ->
            !taken.contains(path)
                && !saved.current().containsValue(path)
                && !elsewhere.include(path);

    // A node that an undo has brought back finds its file again, wherever that is now.
    return project.files(suffix).stream()
        .filter(isFree)
        .filter(path -> holds(path, data))
        .findFirst()
        .orElseGet(() ->
            Stream.concat(
                    former.stream(),
                    IntStream.iterate(1, number -> number + 1)
                        .mapToObj(number -> stem + (number == 1 ? "" : "_" + number) + suffix))
                .filter(path -> FileStamp.of(project, path).equals(FileStamp.MISSING))
                .filter(isFree)
                .findFirst()
                .orElseThrow());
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
