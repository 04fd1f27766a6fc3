package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.workspace.merge.Merge;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Merges a guest's copy with the host's scene. A side's changes count as its choice only from a
 * version that it is known to descend from; every other difference is put to the guest.
 */
public final class JoinMerge {
  private final Question question;
  private final Function<Set<String>, SceneFile> resolver;

  private JoinMerge(Question question, Function<Set<String>, SceneFile> resolver) {
    this.question = question;
    this.resolver = resolver;
  }

  /** For two sides that both descend from the merge's base. */
  public static JoinMerge of(Merge merge) {
    Merge exact =
        merge.with(
            withUidOf(merge.theirs(), merge.base()), withUidOf(merge.theirs(), merge.ours()));
    return new JoinMerge(
        new Question(
            merge.theirs().name(),
            "You and the host have both changed these. All other changes of both sides are kept.",
            exact.resolve(Set.of()).conflicts(),
            Set.of()),
        takeTheirs -> exact.resolve(takeTheirs).file());
  }

  public static JoinMerge of(GuestCopy own, SceneFile theirs, Lineage host, Project project) {
    Registry registry = project.registry();

    SceneFile base = own.base();
    boolean continues = host.includes(own.lineage());
    boolean hostHasBase =
        base != null && (continues || host.hasFile(Lineage.digest(base, registry)));
    String saved = Lineage.digest(own.saved(), registry);
    boolean hostHasSaved = host.hasFile(saved) || (continues && own.lineage().hasFile(saved));
    boolean fromBase = own.source() == GuestCopy.Source.BASE;
    boolean fromSaved = own.source() == GuestCopy.Source.SAVED_FILE;
    SceneFile ourStart = fromBase ? base : fromSaved ? own.saved() : null;
    if (ourStart != null && (fromBase ? hostHasBase : hostHasSaved)) {
      return of(new Merge(ourStart, own.file(), theirs, project));
    }
    SceneFile theirStart = hostHasBase ? base : hostHasSaved ? own.saved() : null;
    SceneFile ours = withUidOf(theirs, own.file());
    // Each side with the other's known changes. What still differs, nobody is known to have chosen.
    SceneWriter writer = new SceneWriter(registry);
    Differences unclear =
        new Differences(
            writer.canonical(withChanges(ours, theirStart, theirs, project)),
            writer.canonical(withChanges(theirs, ourStart, ours, project)),
            registry);
    return new JoinMerge(
        new Question(
            theirs.name(),
            (fromBase
                    ? "The host's scene does not go on from your last session: it may have lost unsaved work, or come from another file."
                    : "Your copy has changed outside this editor, or was never shared with this host.")
                + " Choose which side to keep where the two differ.",
            unclear.conflicts(),
            unclear.suggestion(fromBase && theirStart != null)),
        unclear::resolve);
  }

  /** With no conflicts if there is nothing to ask. */
  public Question question() {
    return question;
  }

  public SceneFile resolve(Set<String> takeTheirs) {
    return resolver.apply(takeTheirs);
  }

  /** A file with another's changes since a start, if one is known. The file wins each conflict. */
  private static SceneFile withChanges(
      SceneFile file, @Nullable SceneFile start, SceneFile other, Project project) {
    return start == null
        ? file
        : new Merge(withUidOf(file, start), file, other, project).resolve(Set.of()).file();
  }

  /** Each editor makes up a uid for a file that has none; the host's stands. */
  private static SceneFile withUidOf(SceneFile source, SceneFile file) {
    return new SceneFile(
        file.name(), file.header().with(Keys.UID, source.header().get(Keys.UID)), file.entries());
  }
}
