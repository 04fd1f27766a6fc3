package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The line above the form. What comes and goes is said here, where it moves no field. */
final class InspectorBar extends HBox {

  private final ActiveScene active;
  private final Play play;
  private final Analysis analysis;
  private final Inspected inspected;
  private final Label status = Ui.grow(Ui.label("", "muted"));
  private final Button problems;
  private final IconView problemIcon = Icon.ERROR.view();
  private final IconView lockIcon = Icon.UNLOCKED.view();
  private final Button lock;

  InspectorBar(
      ActiveScene active, Play play, Analysis analysis, Inspected inspected, Runnable toProblems) {
    this.active = active;
    this.play = play;
    this.analysis = analysis;
    this.inspected = inspected;
    problems = Ui.iconButton(Icon.ERROR, "Go to the node's problems", toProblems);
    problems.setId("inspector-problems");
    problems.setGraphic(problemIcon);
    problems.setMinWidth(USE_PREF_SIZE);
    lock =
        Ui.iconButton(
            Icon.UNLOCKED,
            "Lock: stay on these nodes while others are selected",
            inspected::toggleLock);
    lock.setId("inspector-lock");
    lock.setGraphic(lockIcon);
    status.setId("inspector-status");

    status.setPrefWidth(0);
    status.setOnMouseEntered(
        _ -> status.setTooltip(status.getText().isEmpty() ? null : Ui.tooltip(status.getText())));
    getStyleClass().add("strip");
    setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(status, problems, lock);
  }

  void show(Selection nodes) {
    boolean locked = inspected.isLocked();
    lock.setDisable(nodes.isEmpty());
    lockIcon.show(locked ? Icon.LOCKED : Icon.UNLOCKED);
    Ui.mark(lock, "selected", locked);
    List<Message> found =
        nodes.isEmpty()
            ? List.of()
            : analysis.byNode().getOrDefault(active.tree().id(nodes.lead()), List.of());
    Ui.show(problems, !found.isEmpty());
    if (!found.isEmpty()) {
      problemIcon.show(Ui.iconOf(found.getFirst().level()));
      problems.setText(Ui.count(found.size(), "problem"));
    }
    status.setText(
        nodes.isEmpty()
            ? ""
            : Stream.of((locked ? "Locked on " : "") + names(nodes), aboutPlay())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  ")));
  }

  private String names(Selection nodes) {
    String lead = active.tree().data(nodes.lead()).name();
    return nodes.size() == 1
        ? lead
        : String.format(Locale.ROOT, "%s and %,d more", lead, nodes.size() - 1);
  }

  private String aboutPlay() {
    if (!play.isRunning()) {
      return "";
    }
    return play.isRewound()
        ? "An earlier frame, which is read-only"
        : play.isSettling()
            ? "Stop offers to keep edits and simulated state"
            : "Live edits: Stop offers to keep them";
  }
}
