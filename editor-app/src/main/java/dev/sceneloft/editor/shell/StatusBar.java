package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.console.Console;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.Progress;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The last notice or the work under way, the count of problems, and what is being edited. */
final class StatusBar extends HBox {
  /** Work that is over sooner is not worth a flicker. */
  private static final javafx.util.Duration BETWEEN_LOOKS = javafx.util.Duration.millis(200);

  private final ActiveScene active;
  private final Play play;
  private final Analysis analysis;
  private final Background background;
  private final Console console;
  private final Notices notices;
  private final IconView icon = Icon.LOG.view();
  private final Label notice = Ui.grow(Ui.label(""));
  private final ProgressBar bar = new ProgressBar(0);
  private final Button cancel;
  private final Label errors = Ui.label("");
  private final Label problems = Ui.label("");
  private final Label state = Ui.label("");
  private final PauseTransition look = new PauseTransition(BETWEEN_LOOKS);
  private Background.@Nullable Job slow;

  StatusBar(
      Commands commands,
      ActiveScene active,
      Play play,
      Analysis analysis,
      Background background,
      Console console,
      Notices notices) {
    this.active = active;
    this.play = play;
    this.analysis = analysis;
    this.background = background;
    this.console = console;
    this.notices = notices;
    cancel = Ui.iconButton(Icon.CLOSE, "Cancel", () -> progress().ifPresent(Progress::cancel));
    cancel.setId("cancel");
    notice.setId("notice");
    notice.setPrefWidth(0);
    state.setId("state");
    errors.setGraphic(Icon.ERROR.view());
    errors.setOnMouseClicked(_ -> commands.run("panel.Console"));
    problems.setGraphic(Icon.WARNING.view());
    problems.setOnMouseClicked(_ -> commands.run("panel.Problems"));
    getChildren().addAll(icon, notice, bar, cancel, errors, problems, state);
    getStyleClass().add("status-bar");
    setAlignment(Pos.CENTER_LEFT);
    look.setOnFinished(_ -> {
      slow = background.current();
      refresh();
    });
    Ui.follow(
        this::refresh,
        active.changed,
        notices.changed,
        background.changed,
        console.changed,
        analysis.changed);
  }

  private Optional<Progress> progress() {
    return Optional.ofNullable(slow).map(Background.Job::progress);
  }

  private void refresh() {
    Background.Job job = background.current();
    slow = slow == null ? null : job;
    if (job == null) {
      look.stop();
    } else {
      look.play();
    }
    notice.setText(slow != null ? slow.label() + "…" : notices.latest().describe());
    icon.show(Ui.iconOf(slow != null ? Message.Level.LOG : notices.latest().level()));
    icon.setVisible(!notice.getText().isEmpty());
    // A bar of unknown length is animated, so it has one only while it is seen.
    bar.setProgress(slow == null ? 0 : progress().map(Progress::fraction).orElse(-1.0));
    Ui.show(bar, slow != null);
    Ui.show(cancel, progress().isPresent());
    count(errors, console.count(Message.Level.ERROR), "error");
    count(problems, analysis.problems().size(), "problem");
    state.setText(describe());
  }

  private static void count(Label label, long count, String what) {
    label.setText(Ui.count(count, what));
    Ui.show(label, count > 0);
  }

  private String describe() {
    GameFrame frame = play.frame();
    if (frame != null) {
      return String.format(
          Locale.ROOT,
          "%s  ·  frame %,d  ·  %.1f s",
          play.isPaused() ? "Paused" : "Playing",
          frame.number(),
          frame.time());
    }
    return String.format(
        Locale.ROOT,
        "%s  ·  %,d selected",
        Ui.count(active.tree().size(), "node"),
        active.selection().size());
  }
}
