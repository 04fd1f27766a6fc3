package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.play.Play;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;

/** While a game is paused: scrubs back through its last seconds. */
final class RewindSlider extends HBox {
  private final Play play;
  private final Slider slider = new Slider();
  private final Label behind = Ui.label("");
  private List<GameFrame> frames = List.of();

  RewindSlider(Play play) {
    this.play = play;
    slider.setId("rewind");
    slider.setBlockIncrement(1);
    slider
        .valueProperty()
        .addListener((_, _, value) -> {
          if (!frames.isEmpty()) {
            play.rewindTo(frames.get((int) Math.round(value.doubleValue())));
          }
        });
    getChildren()
        .addAll(
            Ui.explained(slider, "Rewind: look at an earlier frame. Play goes on from the newest."),
            behind);
    getStyleClass().add("rewind");
    setAlignment(Pos.CENTER_LEFT);
    Ui.follow(this::refresh, play.changed);
  }

  private void refresh() {
    if (!play.isRewound()) {
      frames = List.of();
      List<GameFrame> past = play.past();
      slider.setMax(Math.max(0, past.size() - 1));
      slider.setValue(slider.getMax());
      frames = past;
    }
    GameFrame shown = play.frame();
    setVisible(frames.size() > 1);
    behind.setText(
        shown == null || !play.isRewound()
            ? "Rewind"
            : String.format(Locale.ROOT, "−%.2f s", frames.getLast().time() - shown.time()));
  }
}
