package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;

/**
 * The versions that a scene is known to descend from, as a version vector.
 *
 * @param session the last session that it was in, or "" if none is known
 * @param versions how many edits of each session it has seen; and, with 0, digests of saved files
 */
public record Lineage(String session, Fields versions) {
  public static final Lineage NONE = new Lineage("", Fields.EMPTY);

  private static final int MAX_VERSIONS = 200;
  private static final String SESSION = "session";
  private static final String VERSIONS = "versions";

  static Lineage of(Fields fields) {
    return new Lineage(requireNonNullElse(fields.text(SESSION), ""), fields.fields(VERSIONS));
  }

  Fields toFields() {
    return Fields.of(SESSION, Value.of(session)).with(VERSIONS, versions);
  }

  /** Names a scene's content. The uid is left out, because each editor makes up a missing one. */
  public static String digest(SceneFile file, Registry registry) {
    return FileDigests.sha256(
        new SceneWriter(registry)
            .bytes(new SceneFile(file.name(), file.header().without(Keys.UID), file.entries())));
  }

  /** This after so many edits of a session. */
  Lineage at(String newSession, int edits) {
    return new Lineage(newSession, with(newSession, edits));
  }

  public Lineage withFile(String digest) {
    return new Lineage(session, with(digest, 0));
  }

  boolean hasFile(String digest) {
    return versions.has(digest);
  }

  /** Whether it has seen all that another has of its last session. */
  boolean includes(Lineage other) {
    return versions.number(other.session, -1) >= other.versions.number(other.session, 0);
  }

  private Fields with(String version, int edits) {
    Fields all = versions.without(version).with(version, Value.of(edits));
    return all.size() > MAX_VERSIONS ? all.without(all.key(0)) : all;
  }
}
