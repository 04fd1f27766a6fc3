package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.GeometryFile;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneGeometry;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.Sculpt;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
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
 * Reads and saves scenes and prefabs together with their geometry files. In memory a node holds its
 * geometry as a value, so undo, copying and merging need no code for it. On disk a mesh is part of
 * the scene, and a terrain has a file, which belongs to the node that the saved scene names it on.
 */
public final class SceneStore {
  private static final String TERRAIN_FOLDER = "terrain";

  private final Project project;
  private final Map<String, Links> links = new ConcurrentHashMap<>();

  /**
   * The geometry files that a scene on disk names.
   *
   * @param former those that it has named, the newest first, so that a node which comes back gets
   *     its file again
   */
  private record Links(
      FileStamp stamp,
      Map<SceneGeometry.Place, String> current,
      Map<SceneGeometry.Place, List<String>> former) {}

  /** What saving a scene writes: the terrains that have changed, and then the scene itself. */
  public record Plan(SequencedMap<String, Heightfield> terrains, SceneFile scene) {}

  SceneStore(Project project) {
    this.project = project;
  }

  public LoadedScene load(String path) {
    FileStamp stamp = FileStamp.of(project, path);
    SceneFile file = project.readScene(path);
    note(file, stamp);
    return embed(file, stamp);
  }

  /** A file from elsewhere, with the geometry of this project's files in place of their paths. */
  public SceneFile embed(SceneFile file) {
    return embed(file, FileStamp.UNKNOWN).file();
  }

  /** Saves a scene at the path that is its name, and returns its new stamp. */
  public FileStamp save(SceneFile file) {
    Plan plan = plan(file);
    plan.terrains()
        .forEach((path, terrain) -> {
          AtomicFile.write(
              project.locate(path), path, out -> out.write(GeometryFile.bytes(terrain)));
          project.media().put(Sculpt.class, path, terrain);
        });
    new SceneWriter(project.registry()).save(plan.scene(), project.locate(file.name()));
    FileStamp stamp = FileStamp.of(project, file.name());
    return stamp.withParts(project, note(plan.scene(), stamp).current().values());
  }

  /** It refuses a file that names geometry which cannot be read. */
  public Plan plan(SceneFile file) {
    SceneFile whole = embed(file);
    SequencedMap<SceneGeometry.Place, Value> geometry = SceneGeometry.in(whole);
    SequencedMap<String, Heightfield> terrains = new LinkedHashMap<>();
    Map<SceneGeometry.Place, Value> paths = new HashMap<>();
    Set<String> taken = new HashSet<>();
    GeometryMentions elsewhere = new GeometryMentions(project, file.name());
    geometry.forEach((place, value) -> {
      if (value instanceof Value.Text(String path)) {
        throw new BadInput(
            file.name(),
            0,
            "not saved, because the geometry "
                + path
                + " of \""
                + nameOf(whole, place)
                + "\" cannot be read; restore that file, or clear the node's Geometry");
      } else if (value instanceof Heightfield terrain) {
        String path = pathFor(whole, place, terrain, taken, elsewhere);
        taken.add(path);
        paths.put(place, Value.of(path));
        if (!holds(path, terrain)) {
          terrains.put(path, terrain);
        }
      }
    });
    return new Plan(
        terrains, paths.isEmpty() ? whole : SceneGeometry.map(whole, paths::getOrDefault));
  }

  private LoadedScene embed(SceneFile file, FileStamp stamp) {
    Map<String, FileStamp> parts = new HashMap<>();
    Map<String, Message> faults = new HashMap<>();
    SceneFile whole =
        SceneGeometry.embed(
            file,
            path -> {
              parts.putIfAbsent(SceneFile.withoutScheme(path), FileStamp.of(project, path));
              Sculpt read = project.media().getCurrent(Sculpt.class, path);
              if (read == null) {
                project.media().problems(Sculpt.class, path).forEach(why -> faults.put(path, why));
              }
              return read;
            });
    return new LoadedScene(whole, stamp.with(parts), faults);
  }

  /**
   * A node keeps its file. It gets a new one rather than change what another node or file names.
   */
  private String pathFor(
      SceneFile file,
      SceneGeometry.Place place,
      Heightfield terrain,
      Set<String> taken,
      GeometryMentions elsewhere) {
    Links saved = linksOf(file.name());
    String own = saved.current().getOrDefault(place, "");
    List<String> former =
        saved.former().getOrDefault(place, List.of()).stream()
            .filter(path -> path.endsWith(Heightfield.SUFFIX) && !taken.contains(path))
            .toList();
    Optional<String> kept =
        former.stream()
            .filter(path ->
                (path.equals(own) || !saved.current().containsValue(path)) && holds(path, terrain))
            .findFirst()
            .or(() ->
                Optional.of(own).filter(path -> former.contains(path) && !elsewhere.include(path)));
    if (kept.isPresent()) {
      return kept.get();
    }
    String stem =
        TERRAIN_FOLDER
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
    return project.files(Heightfield.SUFFIX).stream()
        .filter(isFree)
        .filter(path -> holds(path, terrain))
        .findFirst()
        .orElseGet(() ->
            Stream.concat(
                    former.stream(),
                    IntStream.iterate(1, number -> number + 1)
                        .mapToObj(number ->
                            stem + (number == 1 ? "" : "_" + number) + Heightfield.SUFFIX))
                .filter(path -> FileStamp.of(project, path).equals(FileStamp.MISSING))
                .filter(isFree)
                .findFirst()
                .orElseThrow());
  }

  private boolean holds(String path, Heightfield terrain) {
    return !FileStamp.of(project, path).equals(FileStamp.MISSING)
        && terrain.equals(project.media().getCurrent(Sculpt.class, path));
  }

  private Links linksOf(String path) {
    FileStamp stamp = FileStamp.of(project, path);
    Links known = links.getOrDefault(path, new Links(FileStamp.MISSING, Map.of(), Map.of()));
    try {
      return known.stamp().equals(stamp) ? known : note(project.readScene(path), stamp);
    } catch (BadInput _) {
      // A file that is gone or broken is written anew, with the terrain files that it had.
      return known;
    }
  }

  private Links note(SceneFile file, FileStamp stamp) {
    Map<SceneGeometry.Place, String> current = new HashMap<>();
    SceneGeometry.in(file)
        .forEach((place, value) -> {
          if (value instanceof Value.Text(String path)) {
            current.put(place, SceneFile.withoutScheme(path));
          }
        });
    return links.compute(
        file.name(),
        (_, last) -> {
          Map<SceneGeometry.Place, List<String>> former =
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

  private static String nameOf(SceneFile file, SceneGeometry.Place place) {
    return file.entries().stream()
        .filter(entry -> entry.id().equals(place.id()))
        .findFirst()
        .map(entry -> entry.fields().text(Keys.NAME))
        .orElse(place.id());
  }
}
