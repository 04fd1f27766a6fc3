package dev.sceneloft.workspace.git;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.MergeableFile;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.system.FolderPaths;
import dev.sceneloft.workspace.merge.Merge;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The git repository that a project is in, through the {@code git} program. */
public record Git(Project project) {
  private static final String ATTRIBUTES = ".gitattributes";
  private static final String DRIVER = "sceneloft";
  private static final List<Character> BOTH_SIDES = List.of('2', '3');

  /** A scene or prefab at a revision, such as {@code HEAD}, with the geometry that it had there. */
  public SceneFile read(String revision, String path) {
    return new EmbeddedData(project.registry())
        .embed(
            parse(revision, path),
            (codec, file) -> {
              try {
                return codec.read(blob(revision, SceneFile.withoutScheme(file)), file);
              } catch (BadInput _) {
                // It was not committed.
                return null;
              }
            });
  }

  /** {@code :1} is a merge's base, and {@code :2} and {@code :3} are its sides. */
  SceneFile parse(String revision, String path) {
    return mergeable(path).parse(blob(revision, path));
  }

  byte[] blob(String revision, String path) {
    return run("cat-file", "blob", revision + ":./" + project.spellingOnDisk(path));
  }

  /** A format 1 file. Its name comes from its content, so any commit that has it will do. */
  public byte[] oldFile(String path) {
    try {
      return project.readBytes(path);
    } catch (BadInput _) {
      String commit = process().text("--literal-pathspecs", "rev-list", "-1", "--all", "--", path);
      // The last commit to touch it has either added or removed it.
      return orElse(() -> blob(commit, path), () -> blob(commit + "^", path));
    }
  }

  MergeableFile mergeable(String path) {
    return new MergeableFile(path, project.registry());
  }

  /**
   * A file that git could not merge. It can be resolved here if it is a scene that both sides have,
   * or a side file.
   */
  public record Unmerged(String path, boolean isResolvable) {
    public Message message() {
      return Message.error(
              "git has not finished merging it; "
                  + (isResolvable
                      ? "use File > Resolve Git Conflicts"
                      : "settle it, then run git add or git rm"))
          .at(path, 0);
    }
  }

  /** The project's files that are in conflict. None where there is no repository, or no git. */
  public List<Unmerged> conflicted() {
    // What becomes of a side file depends on its scene, so scenes come first.
    return stages().entrySet().stream()
        .map(file -> new Unmerged(file.getKey(), isResolvable(file.getKey(), file.getValue())))
        .sorted(Comparator.comparing(file -> mergeable(file.path()).isSideFile()))
        .toList();
  }

  private boolean isResolvable(String path, Set<Character> stages) {
    return stages.containsAll(BOTH_SIDES)
        ? mergeable(path).isMergeable()
        : mergeable(path).isSideFile() && stages.size() == 2;
  }

  /** For each unmerged file, the versions that git has of it. */
  private Map<String, Set<Character>> stages() {
    Map<String, Set<Character>> stages = new TreeMap<>();
    String listed = isInRepository() ? process().textOrEmpty("ls-files", "--unmerged", "-z") : "";
    for (String line : listed.split("\0", -1)) {
      int tab = line.indexOf('\t');
      if (tab > 0) {
        stages
            .computeIfAbsent(FolderPaths.composed(line.substring(tab + 1)), _ -> new HashSet<>())
            .add(line.charAt(tab - 1));
      }
    }
    return stages;
  }

  /** The folder in which git keeps its index and its state, or null. */
  public @Nullable Path folder() {
    try {
      return isInRepository() ? process().folder() : null;
    } catch (BadInput _) {
      return null;
    }
  }

  /** Asked first, because it starts no program. */
  private boolean isInRepository() {
    return Stream.iterate(project.root(), Objects::nonNull, Path::getParent)
        .anyMatch(folder -> Files.exists(folder.resolve(".git")));
  }

  /** What left an unmerged file as it is. */
  public GitOperation operationOn(String path) {
    return GitOperation.of(process(), path);
  }

  /**
   * The merge that git could not finish, with the user's work as our side. The file stands for
   * git's own first side, unless it has conflict markers. For a side file that one side deleted, it
   * is a merge of the scene that named it.
   */
  public Merge mergeOf(String path) {
    Set<Character> stages = stages().getOrDefault(path, Set.of());
    if (mergeable(path).isSideFile() && !stages.containsAll(BOTH_SIDES)) {
      return new DeletedSideFiles(this)
          .mergeOf(path, stages.contains('2') != operationOn(path).bringsOwnWork());
    }
    SceneWriter writer = new SceneWriter(project.registry());
    SceneFile checkedOut =
        writer.canonical(
            orElse(() -> mergeable(path).read(project.find(path), path), () -> parse(":2", path)));
    SceneFile incoming = writer.canonical(parse(":3", path));
    SceneFile base =
        mergeable(path)
            .baseOf(
                stages.contains('1')
                    ? writer.canonical(orElse(() -> parse(":1", path), checkedOut::bare))
                    : null,
                checkedOut,
                incoming,
                this::oldFile);

    return operationOn(path).bringsOwnWork()
        ? new Merge(base, incoming, checkedOut, project)
        : new Merge(base, checkedOut, incoming, project);
  }

  /** False too where there is no repository, or no git. */
  public boolean tracks(String path) {
    try {
      return run("--literal-pathspecs", "ls-files", "--", project.spellingOnDisk(path)).length > 0;
    } catch (BadInput _) {
      return false;
    }
  }

  /**
   * Writes the result of {@link #mergeOf} a file, and marks that as resolved. What is replaced goes
   * to the trash.
   */
  public void resolve(String unmerged, SceneFile merged) {
    String path = merged.name();
    copyToTrash(path);
    mergeable(path).save(merged, project.locate(path));
    DeletedSideFiles deleted = new DeletedSideFiles(this);
    deleted.restoreNamed();
    add(path);
    if (!unmerged.equals(path)) {
      deleted.settle(unmerged);
    }
  }

  void copyToTrash(String path) {
    String bin = LocalFolder.inTrash(path);
    if (Files.exists(project.locate(path))) {
      AtomicFile.write(
          LocalFolder.prepare(project, bin), bin, out -> Files.copy(project.locate(path), out));
    }
  }

  void add(String path) {
    run("--literal-pathspecs", "add", "--", project.spellingOnDisk(path));
  }

  /** Makes git merge this project's scenes and prefabs with the {@code merge} of a command line. */
  public void installDriver(List<String> command) {
    // Git hands the line to a shell, after filling in its own % marks.
    String quoted =
        command.stream()
            .map(word -> "'" + word.replace("'", "'\\''").replace("%", "%%") + "'")
            .collect(Collectors.joining(" "));
    run("config", "--local", "merge." + DRIVER + ".name", "Sceneloft scenes and prefabs");
    run("config", "--local", "merge." + DRIVER + ".driver", quoted + " merge --name=%P %O %A %B");
    String old = Files.exists(project.locate(ATTRIBUTES)) ? project.readText(ATTRIBUTES) : "";
    String missing =
        MergeableFile.suffixes(project.registry()).stream()
            .map(suffix -> "*" + suffix + " merge=" + DRIVER)
            .filter(line -> old.lines().noneMatch(line::equals))
            .map(line -> line + "\n")
            .collect(Collectors.joining());
    AtomicFile.writeText(
        project.locate(ATTRIBUTES),
        ATTRIBUTES,
        old + (old.isEmpty() || old.endsWith("\n") ? "" : "\n") + missing);
  }

  private static <T> T orElse(Supplier<T> first, Supplier<T> second) {
    try {
      return first.get();
    } catch (BadInput _) {
      return second.get();
    }
  }

  private byte[] run(String... arguments) {
    return process().run(arguments);
  }

  GitProcess process() {
    return new GitProcess(project);
  }
}
