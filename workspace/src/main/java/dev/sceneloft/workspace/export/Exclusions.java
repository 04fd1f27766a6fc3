package dev.sceneloft.workspace.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** The files that stay out of an export unless something needs them. */
final class Exclusions {
  private static final String GITIGNORE = ".gitignore";
  private static final List<String> TOOL_FOLDERS = List.of("editor/", "tests/");

  private final Project project;
  private final List<Rules> listed;
  private final Map<Path, Rules> ignoreFiles = new HashMap<>();

  /** Those of the repository that the project is in, the strongest first. */
  private final List<Rules> outer;

  /** Patterns, and the folder that they are relative to. */
  private record Rules(Path folder, IgnoreNode patterns) {
    static Rules parse(Path folder, String text) {
      IgnoreNode patterns = new IgnoreNode();
      try {
        patterns.parse(new ByteArrayInputStream(text.replaceFirst("^\uFEFF", "").getBytes(UTF_8)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return new Rules(folder, patterns);
    }

    /** One that cannot be read is an error, because what it covers would ship. */
    static Rules read(Path folder, String name) {
      Path file = folder.resolve(name);
      try {
        return parse(
            folder, Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "");
      } catch (IOException e) {
        throw BadInput.of(file.toString(), "cannot be read", e);
      }
    }

    /** Null if no pattern matches. */
    @Nullable Boolean ignores(Path entry, boolean isFolder) {
      return (entry.startsWith(folder) && !entry.equals(folder))
          ? patterns.checkIgnored(
              folder.relativize(entry).toString().replace(File.separatorChar, '/'), isFolder)
          : null;
    }
  }

  Exclusions(Project project) {
    this.project = project;
    listed =
        List.of(Rules.parse(project.root(), String.join("\n", project.settings().exportExclude())));
    List<Rules> around = repositoryRules();
    // A repository that ignores the whole project, as one in a home folder may, is not its own.
    outer = covers(around, ProjectSettings.FILE_NAME) ? List.of() : around;
  }

  /** What covers a file, or null if nothing does. */
  @Nullable String reasonFor(String path) {
    for (String folder : TOOL_FOLDERS) {
      if (path.startsWith(folder)) {
        return "in " + folder;
      }
    }
    if (covers(listed, path)) {
      return "in " + ProjectSettings.EXPORT_EXCLUDE;
    }
    Stream<Rules> own =
        upFrom(requireNonNull(project.root().resolve(path).getParent()))
            .takeWhile(folder -> folder.startsWith(project.root()))
            .map(this::ignoreFileIn);
    return covers(Stream.concat(own, outer.stream()).toList(), path) ? "git-ignored" : null;
  }

  private List<Rules> repositoryRules() {
    return upFrom(project.root())
        .filter(folder -> Files.exists(folder.resolve(".git")))
        .limit(1)
        .flatMap(top ->
            Stream.concat(
                upFrom(project.root())
                    .skip(1)
                    .takeWhile(folder -> folder.startsWith(top))
                    .map(this::ignoreFileIn),
                Stream.of(Rules.read(top, ".git/info/exclude"))))
        .toList();
  }

  private Rules ignoreFileIn(Path folder) {
    return ignoreFiles.computeIfAbsent(folder, _ -> Rules.read(folder, GITIGNORE));
  }

  /** As in git, no pattern brings a file back from a folder that is ignored. */
  private boolean covers(List<Rules> rules, String path) {
    Path file = project.root().resolve(path);
    return upFrom(file)
        .anyMatch(entry ->
            rules.stream()
                .flatMap(some -> Stream.ofNullable(some.ignores(entry, !entry.equals(file))))
                .findFirst()
                .filter(Boolean.TRUE::equals)
                .isPresent());
  }

  private static Stream<Path> upFrom(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent);
  }
}
