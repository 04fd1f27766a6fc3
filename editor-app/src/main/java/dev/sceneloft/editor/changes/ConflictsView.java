package dev.sceneloft.editor.changes;

import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The body of the dialog in which a merge's conflicts are settled one by one. */
public final class ConflictsView extends ListView<Conflict> {
  private final Set<String> takeTheirs = new HashSet<>();

  public ConflictsView(List<Conflict> conflicts) {
    super(FXCollections.observableList(conflicts));
    setId("conflicts");
    setSelectionModel(null);
    setPrefHeight(Math.min(4, Math.max(1, conflicts.size())) * 76 + 4);
    setFixedCellSize(76);
    setPlaceholder(Ui.label("The two sides merge without a conflict.", "placeholder"));
    setCellFactory(_ -> new ConflictCell());
  }

  /** Hands over the keys of the conflicts that are to go their way. */
  public static void ask(
      Dialogs dialogs, Merge merge, List<Conflict> conflicts, Consumer<Set<String>> then) {
    ask(dialogs, merge, conflicts, "", then);
  }

  /** {@code sides} says where each side comes from, or is empty. */
  static void ask(
      Dialogs dialogs,
      Merge merge,
      List<Conflict> conflicts,
      String sides,
      Consumer<Set<String>> then) {
    ConflictsView view = new ConflictsView(conflicts);
    dialogs.edit(
        "Resolve " + Ids.last(merge.ours().name()),
        new VBox(
            8,
            Ui.paragraph(
                "Choose a side for each conflict. All other changes of both sides are kept."
                    + (sides.isEmpty() ? "" : "\n" + sides)),
            view),
        new Dialogs.Answer("Merge", () -> then.accept(Set.copyOf(view.takeTheirs))));
  }

  /** The keys of the conflicts that are set to go their way. */
  public Set<String> takeTheirs() {
    return Set.copyOf(takeTheirs);
  }

  public void setTakeTheirs(Set<String> keys) {
    takeTheirs.clear();
    takeTheirs.addAll(keys);
    refresh();
  }

  private final class ConflictCell extends ListCell<Conflict> {
    @Override
    protected void updateItem(@Nullable Conflict conflict, boolean empty) {
      super.updateItem(conflict, empty);
      setPrefWidth(0);
      setGraphic(conflict == null ? null : choices(conflict));
    }

    private Node choices(Conflict conflict) {
      RadioButton mine = new RadioButton("Mine: " + conflict.ours());
      RadioButton theirs = new RadioButton("Theirs: " + conflict.theirs());
      ToggleGroup sides = new ToggleGroup();
      for (RadioButton side : List.of(mine, theirs)) {
        side.setMnemonicParsing(false);
        side.setToggleGroup(sides);
      }
      sides.selectToggle(takeTheirs.contains(conflict.key()) ? theirs : mine);
      // The arrow keys select a side without an action.
      theirs
          .selectedProperty()
          .addListener((_, _, on) -> {
            var _ = on ? takeTheirs.add(conflict.key()) : takeTheirs.remove(conflict.key());
          });
      return new VBox(4, Ui.label(conflict.subject(), "section-title"), mine, theirs);
    }
  }
}
