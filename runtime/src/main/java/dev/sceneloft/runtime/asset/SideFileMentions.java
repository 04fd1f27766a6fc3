package dev.sceneloft.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether any scene, prefab or script spells a side file's name. It goes by their text, so
 * that a broken file, and any spelling of the folder, counts too. The files are read at the first
 * question.
 */
public final class SideFileMentions {
  private final Project project;
  private final String except;
  private final List<String> suffixes;
  private @Nullable List<String> texts;

  /** {@code except} is a file to leave out, or empty. */
  public SideFileMentions(Project project, String except) {
    this.project = project;
    this.except = except;
    suffixes =
        project.registry().dataFields().stream()
            .flatMap(field -> field.codec().suffixList().stream())
            .toList();
  }

  public boolean include(String path) {
    if (texts == null) {
      texts =
          project.files("").stream()
              .filter(file ->
                  !file.equals(except) && (SceneFile.isNamedBy(file) || file.endsWith(".lua")))
              .flatMap(this::linesOf)
              .toList();
    }
    // A name that only ends in this one is another file's.
    Pattern name = Pattern.compile("(?<![\\p{L}\\p{N}_-])" + Pattern.quote(Ids.last(path)));
    return texts.stream().anyMatch(text -> name.matcher(text).find());
  }

  /** Only the lines that could name a side file are kept. */
  private Stream<String> linesOf(String file) {
    try {
      String text = new String(project.readBytes(file), UTF_8);
      return mayName(text) ? text.lines().filter(this::mayName) : Stream.empty();
    } catch (BadInput _) {
      // It has gone since the folder was listed, or is not ours to read.
      return Stream.empty();
    }
  }

  private boolean mayName(String text) {
    return suffixes.stream().anyMatch(text::contains);
  }
}
