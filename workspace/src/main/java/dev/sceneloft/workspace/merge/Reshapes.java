package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settles each {@link Reshape} that the other side's work stands in the way of. It goes or stays
 * whole: with the entries that came or went with it, and the wires that followed them.
 */
final class Reshapes {
  private final Version base;
  private final Side ours;
  private final Side theirs;
  private final Conflicts conflicts;

  private final class Side {
    final Version version;
    final Withdrawal withdrawal;
    private @Nullable Map<String, List<Use>> uses;

    Side(Version version) {
      this.version = version;
      withdrawal = new Withdrawal(base, version);
    }

    /** What it did to an entry and the nodes inside it. Most merges never ask. */
    Stream<Use> usesOf(String id) {
      if (uses == null) {
        uses =
            Use.allBy(version, base).stream()
                .collect(Collectors.groupingBy(use -> Ids.head(use.target())));
      }
      return uses.getOrDefault(id, List.of()).stream();
    }
  }

  Reshapes(Version base, Version mine, Version other, Conflicts conflicts) {
    this.base = base;
    this.conflicts = conflicts;
    ours = new Side(mine);
    theirs = new Side(other);
    for (SceneFile.Entry entry : base.file.entries()) {
      if (mine.has(entry.id()) && other.has(entry.id())) {
        examine(entry.id());
      }
    }
  }

  /** Our side, without what lost. */
  Version ours() {
    return ours.withdrawal.result();
  }

  Version theirs() {
    return theirs.withdrawal.result();
  }

  private void examine(String id) {
    Relink byUs = relink(id, ours);
    Relink byThem = relink(id, theirs);
    if (byUs == null || byThem == null) {
      settleAll(id, ours, byUs, byThem);
      settleAll(id, theirs, byThem, byUs);
    } else if (!byUs.agreesWith(byThem)) {
      boolean takeTheirs =
          conflicts.raise(
              new Conflict("prefab " + id, base.name(id), byUs.action(), byThem.action()));
      keep(takeTheirs ? byThem : byUs, takeTheirs ? theirs : ours);
      revert(takeTheirs ? byUs : byThem, takeTheirs ? ours : theirs);
    } else if (!byUs.unpacks()) {
      settleAll(id, ours, null, null);
      settleAll(id, theirs, null, null);
    }
  }

  private @Nullable Relink relink(String id, Side side) {
    return SceneFile.differInPrefab(base.entry(id).fields(), side.version.entry(id).fields())
        ? new Relink(id, base, side.version, opposite(side).version)
        : null;
  }

  private void settleAll(String id, Side side, @Nullable Relink own, @Nullable Relink opposing) {
    if (own != null) {
      settle(own, side);
    } else if (opposing == null || !opposing.unpacks()) {
      PartRemoval.in(id, base, side.version, opposite(side).version)
          .forEach(removal -> settle(removal, side));
    }
  }

  private void settle(Reshape reshape, Side side) {
    String why = objection(reshape, side);
    if (why == null) {
      return;
    }
    boolean byUs = side.equals(ours);
    Conflict conflict =
        new Conflict(
            "reshape " + reshape.subject() + byUs,
            base.name(reshape.subject()),
            byUs ? reshape.action() : why,
            byUs ? why : reshape.action());
    if (conflicts.raise(conflict) == byUs) {
      revert(reshape, side);
    } else {
      keep(reshape, side);
    }
  }

  private @Nullable String objection(Reshape reshape, Side side) {
    Side other = opposite(side);
    return Stream.concat(
            other
                .usesOf(reshape.id())
                .filter(use -> reshape.takesAway(use.target(), use.isOverride())),
            deletedWith(reshape, side).stream().flatMap(other::usesOf))
        .map(Use::why)
        .findFirst()
        .orElse(reshape.objectionToEntry());
  }

  private void keep(Reshape reshape, Side side) {
    Withdrawal other = opposite(side).withdrawal;
    reshape.overrule(other);
    other.withdrawUses(reshape.id(), path -> reshape.takesAway(path, false));
    deletedWith(reshape, side).forEach(other::drop);
  }

  private void revert(Reshape reshape, Side side) {
    reshape.revert(side.withdrawal);
    deletedWith(reshape, side).forEach(side.withdrawal::restore);
  }

  /** The entries that hung from what a reshape took away, and that its side no longer has. */
  private List<String> deletedWith(Reshape reshape, Side side) {
    List<String> deleted = new ArrayList<>();
    base.below(reshape.id())
        .filter(
            id -> !side.version.has(id) && reshape.deletesBelow(requireNonNull(base.parent(id))))
        .forEach(deleted::add);
    for (int i = 0; i < deleted.size(); i++) {
      base.below(deleted.get(i)).filter(id -> !side.version.has(id)).forEach(deleted::add);
    }
    return deleted;
  }

  private Side opposite(Side side) {
    return side.equals(ours) ? theirs : ours;
  }
}
