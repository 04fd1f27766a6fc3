package dev.sceneloft.editor.share;

import dev.sceneloft.editor.changes.ConflictsView;
import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.share.Question;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * Asks a guest which side to keep where their copy and the host's scene cannot simply be merged.
 */
final class JoinDialog {
  private JoinDialog() {}

  static void ask(Dialogs dialogs, Question question, Consumer<Set<String>> then) {
    ConflictsView view = new ConflictsView(question.conflicts());
    view.setTakeTheirs(question.suggested());
    Set<String> all = question.conflicts().stream().map(Conflict::key).collect(Collectors.toSet());
    dialogs.edit(
        "Join " + Ids.last(question.path()),
        new VBox(
            8,
            Ui.paragraph(question.why()),
            view,
            new HBox(
                8,
                Ui.button("All Mine", () -> view.setTakeTheirs(Set.of())),
                Ui.button("All Theirs", () -> view.setTakeTheirs(all)))),
        new Dialogs.Answer("Merge and Join", () -> then.accept(view.takeTheirs())));
  }
}
