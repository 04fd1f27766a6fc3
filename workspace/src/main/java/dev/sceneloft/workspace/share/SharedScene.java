package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.link.Packet;
import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.patch.Patch;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a document equal to what the host has put in order, with this user's newest edits on top.
 * It turns the document's edits into ops, and undoes one by sending its inverse.
 */
public final class SharedScene implements Document.Partner {
  private static final Set<String> LINKS =
      Set.of(Keys.PREFAB, Keys.PREFAB_UID, Keys.OVERRIDES, Keys.PARENT, Keys.REMOVED);

  private final Document document;
  private final boolean isHost;
  private final Supplier<Project> project;
  private final Consumer<Packet> outlet;

  /** This user's edits that the host has yet to answer. */
  private final Deque<SharedEdit> pending = new ArrayDeque<>();

  /** For each step of the history: the edit that undoes it or, once it is undone, redoes it. */
  private final Map<Long, SharedEdit> undoEdits = new HashMap<>();

  private SharedTree confirmed;
  private Tree shown;

  /** The last of the host's states that the document has caught up with. */
  private SharedTree shownBase;

  private boolean readOnly;
  private Map.@Nullable Entry<Tree, String> saved;

  /** The document takes the tree's content. {@code outlet} gets each edit of this user's. */
  SharedScene(
      Document document,
      boolean isHost,
      SharedTree start,
      Supplier<Project> project,
      Consumer<Packet> outlet) {
    this.document = document;
    this.isHost = isHost;
    this.project = project;
    this.outlet = outlet;
    confirmed = start;
    shownBase = start;
    shown = start.tree();
    Revision revision = document.revision();
    document.share(this, new Revision(expand(shown, revision.tree()), revision.epoch()));
  }

  public Document document() {
    return document;
  }

  /** What the host has, as far as is known here. */
  SharedTree confirmed() {
    return confirmed;
  }

  /** What the document holds, less the edits that the host has not answered. */
  public SceneFile shownBase() {
    return SharedOps.fileOf(shownBase.tree(), document.title());
  }

  /** How many of the session's edits {@link #shownBase} has. */
  int shownEdits() {
    return shownBase.edits();
  }

  /** Whether the host is known to have all that the document shows. */
  public boolean isAnswered() {
    return shown.equals(shownBase.tree());
  }

  boolean isSettled() {
    return pending.isEmpty() && shown.equals(confirmed.tree());
  }

  void setReadOnly(boolean on) {
    readOnly = on;
  }

  @Override
  public boolean isHost() {
    return isHost;
  }

  @Override
  public boolean isReadOnly() {
    return readOnly;
  }

  /** Takes in the next edit in the host's order. */
  void confirm(SharedEdit edit) {
    confirmed = apply(confirmed, edit).result();
  }

  /** The host has answered the oldest edit of this user's. */
  void answer(boolean accepted) {
    SharedEdit edit = pending.poll();
    if (edit == null) {
      throw new MalformedMessage("an answer to no edit");
    }
    if (accepted) {
      confirm(edit);
    }
  }

  /** Lets the document catch up. Call it when no drag or long edit is under way. */
  void show() {
    if (!shown.equals(confirmed.tree()) || shownBase.edits() != confirmed.edits()) {
      Revision revision = document.revision();
      Tree tree = follow(revision.tree(), false);
      if (!tree.equals(revision.tree())) {
        document.follow(new Revision(tree, revision.epoch()));
      }
    }
  }

  /** Names what the document's file holds, as far as it knows. */
  String savedDigest() {
    Tree tree = document.stored().content().tree();
    if (saved == null || !saved.getKey().equals(tree)) {
      saved =
          Map.entry(
              tree,
              Lineage.digest(Collapse.toFile(tree, document.title()), project.get().registry()));
    }
    return saved.getValue();
  }

  /** The document is on its own again. */
  void end() {
    document.unshare();
  }

  @Override
  public Tree take(long step, Revision from, Revision to) {
    Tree before = from.tree();
    Tree after = to.tree();
    Patch patch = Diff.between(before, after);
    boolean plain = isPlain(patch, before, after);
    SharedEdit edit =
        readOnly
            ? SharedEdit.EMPTY
            : plain
                ? new SharedEdit(List.of(), SharedOps.of(patch, after))
                : fileEdit(before, after);
    List<SharedOp> ops =
        edit.ops().stream().map(op -> SharedOps.asStroke(op, before, shown)).toList();
    undoEdits.put(step, send(new SharedEdit(edit.relinks(), ops)));
    // A patch does not show what the instances have from prefabs that changed.
    return follow(before, !plain || from.epoch() != to.epoch());
  }

  @Override
  public Tree cross(long step, Tree now) {
    undoEdits.put(step, send(undoEdits.getOrDefault(step, SharedEdit.EMPTY)));
    return follow(now, false);
  }

  /** The edit between two expanded trees, worked out on their files. */
  private SharedEdit fileEdit(Tree before, Tree after) {
    Tree start = unexpanded(before);
    Tree end = unexpanded(after);
    Patch patch = Diff.between(start, end);
    return new SharedEdit(
        RelinkOp.in(patch, before, after, shown).toList(), SharedOps.of(patch, end));
  }

  /** Returns what takes the edit back. */
  private SharedEdit send(SharedEdit edit) {
    if (edit.isEmpty()) {
      return edit;
    }
    SharedEdit inverse = apply(view(), edit).inverse();
    Packet packet = ShareSession.edit(edit);
    pending.add(edit);
    outlet.accept(packet);
    return inverse;
  }

  private SharedTree view() {
    SharedTree tree = confirmed;
    for (SharedEdit edit : pending) {
      tree = apply(tree, edit).result();
    }
    return tree;
  }

  /** The document's tree for the newest view, given the one for the last. */
  private Tree follow(Tree tree, boolean anew) {
    Tree view = view().tree();
    Patch patch = Diff.between(shown, view);
    Tree next =
        anew || !isPlain(patch, shown, view)
            ? expand(view, tree)
            : patch.isEmpty() ? tree : patch.applyTo(tree);
    shown = view;
    shownBase = confirmed;
    return next;
  }

  /** Whether a patch is the same with prefabs expanded and without, which spares expanding them. */
  private static boolean isPlain(Patch patch, Tree before, Tree after) {
    Predicate<String> isBare =
        id ->
            !Ids.isPath(id)
                && Stream.of(before, after)
                    .allMatch(tree ->
                        tree.slotOf(id) == NodeTable.NONE
                            || !tree.data(tree.slotOf(id)).own().has(Keys.PREFAB));
    return patch.ops().stream()
        .allMatch(op ->
            switch (op) {
              case Op.Insert(NodeData node, Op.Place place) ->
                  isBare.test(node.id()) && isBare.test(place.parent());
              case Op.Remove(NodeData node, Op.Place place) ->
                  isBare.test(node.id()) && isBare.test(place.parent());
              case Op.Move move ->
                  isBare.test(move.from().parent()) && isBare.test(move.to().parent());
              case Op.Put put ->
                  (put.id() == null || !Ids.isPath(put.id()))
                      && !LINKS.contains(put.path().getFirst());
            });
  }

  private OpRunner apply(SharedTree tree, SharedEdit edit) {
    return OpRunner.run(tree, edit, project.get().registry());
  }

  private Tree unexpanded(Tree tree) {
    return Collapse.unexpanded(Collapse.toFile(tree, document.title()).sorted());
  }

  private Tree expand(Tree view, Tree earlier) {
    return new SceneLoader(project.get(), _ -> {})
        .expand(SharedOps.fileOf(view, document.title()), earlier);
  }
}
