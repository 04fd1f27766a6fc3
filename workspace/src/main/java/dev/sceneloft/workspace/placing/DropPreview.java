package dev.sceneloft.workspace.placing;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Edit;
import java.util.List;

/**
 * A tree as it would be after a drop. It is only for drawing: no document has it, so no history,
 * journal or guest hears of it.
 */
public final class DropPreview {
  private final Tree source;
  private final List<Prop> props;
  private final Tree withProps;
  private final int[] slots;

  /** It throws {@code BadInput} where the drop would. */
  public DropPreview(Tree source, List<Prop> props) {
    this.source = source;
    this.props = props;
    // A fork, so that the new ids take no slots of the document's.
    Draft draft = new Draft(source.fork().snapshot());
    slots = Prop.insert(draft, props);
    withProps = draft.result();
  }

  /** A tree with an edit that adds no node. */
  public static Tree of(Tree source, Edit edit) {
    Draft draft = new Draft(source);
    edit.writeTo(draft);
    return draft.result();
  }

  public boolean isOf(Tree tree) {
    return source.equals(tree);
  }

  public Tree at(Placement placement) {
    return of(withProps, Edit.of(draft -> Prop.arrange(draft, props, slots, placement)));
  }
}
