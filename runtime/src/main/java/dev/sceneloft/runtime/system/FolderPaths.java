package dev.sceneloft.runtime.system;

import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files in a folder by relative paths with {@code /}. An accented name can be spelt as
 * one character or as a letter and a mark, and macOS and archives hand out either, so paths are
 * always composed (NFC), and find a file that is spelt in any way.
 */
public final class FolderPaths {
  private FolderPaths() {}

  public static String composed(String text) {
    return isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** The path of something in a folder, as the disk spells it. */
  public static String relative(Path root, Path file) {
    return root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), "/");
  }

  /**
   * Where a composed path lies, whether or not a file is there yet. Null if a link leads it out of
   * the folder, whose own path must have no links.
   */
  public static @Nullable Path locate(Path root, String path) throws IOException {
    Path file = root;
    Path lastLink = null;
    for (String name : path.isEmpty() ? new String[0] : path.split("/", -1)) {
      file = child(file, name);
      lastLink = isLink(file) ? file : lastLink;
    }
    return lastLink == null || lastLink.toRealPath().startsWith(root) ? file : null;
  }

  /**
   * Whether an existing file is spelt in the letter case of its path, which only Linux insists on.
   */
  public static boolean hasSameCase(Path root, Path file) throws IOException {
    // On macOS, the form that leaves links alone lists every folder on the way, so it comes last.
    return isSpeltAs(root, file, file.toRealPath())
        || isSpeltAs(root, file, file.toRealPath(LinkOption.NOFOLLOW_LINKS));
  }

  private static boolean isSpeltAs(Path root, Path file, Path real) {
    return real.startsWith(root)
        && composed(relative(root, real)).equals(composed(relative(root, file)));
  }

  private static Path child(Path folder, String name) throws IOException {
    Path plain = folder.resolve(name);
    String decomposed = isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFD);
    if (decomposed.equals(name)) {
      return plain;
    }
    Path twin = folder.resolve(decomposed);
    boolean hasTwin = Files.exists(twin, LinkOption.NOFOLLOW_LINKS);
    if (!Files.exists(plain, LinkOption.NOFOLLOW_LINKS)) {
      return hasTwin ? twin : search(folder, name).orElse(plain);
    }
    if (hasTwin && !Files.isSameFile(plain, twin)) {
      throw new BadInput(
          name,
          0,
          "two files in one folder have this name, with their accents stored differently; rename one");
    }
    return plain;
  }

  /** A name may be decomposed only in part. */
  private static Optional<Path> search(Path folder, String name) throws IOException {
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> composed(String.valueOf(entry.getFileName())).equals(name))
          .findFirst();
    }
  }

  private static boolean isLink(Path file) {
    try {
      BasicFileAttributes attributes =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      // A junction on Windows is "other".
      return attributes.isSymbolicLink() || attributes.isOther();
    } catch (IOException _) {
      return false;
    }
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
