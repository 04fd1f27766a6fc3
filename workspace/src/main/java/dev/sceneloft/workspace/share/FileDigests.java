package dev.sceneloft.workspace.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Stored;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a project's assets hold, in short, so that two copies of it can be compared. */
public final class FileDigests {
  private final Map<String, Stored<String>> known = new HashMap<>();

  /** By path. It reads only the files that have changed since the last time. */
  public Map<String, Value> of(Project project, List<String> paths) {
    Map<String, Value> digests = new TreeMap<>();
    for (String path : paths) {
      boolean isText = path.endsWith(".json") || path.endsWith(ScriptInfo.SUFFIX);
      Class<?> type = project.assets().typeOf(path);
      if ((isText || type != null)
          && !path.endsWith(SceneFile.SCENE_SUFFIX)
          && !Embedded.class.equals(type)) {
        FileStamp stamp = FileStamp.of(project, path);
        digests.put(
            path,
            Value.of(
                known
                    .compute(
                        path,
                        (_, old) ->
                            old != null && old.stamp().equals(stamp)
                                ? old
                                : new Stored<>(digest(project, path, isText), stamp))
                    .content()));
      }
    }
    return digests;
  }

  static String sha256(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  private static String digest(Project project, String path, boolean isText) {
    try {
      // Git may give each system its own line ends.
      return sha256(
              isText
                  ? project.readText(path).replace("\r\n", "\n").getBytes(UTF_8)
                  : project.readBytes(path))
          .substring(0, 16);
    } catch (BadInput _) {
      return "unreadable";
    }
  }
}
