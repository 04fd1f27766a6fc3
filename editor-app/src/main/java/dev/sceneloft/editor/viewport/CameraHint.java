package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.text.Text;

/** Says how to move the camera, in as many words as the Scene view's toolbar has room for. */
final class CameraHint extends Label {
  /** The longest first. The middle button always stays, as many window managers take Alt drag. */
  private static final List<String> WORDINGS =
      List.of(
          "Middle or Alt drag orbits  ·  Right button flies",
          "Middle or Alt drag orbits",
          "Middle drag orbits");

  CameraHint(CommandControls controls) {
    Ui.grow(Ui.styled(this, "muted"));
    setId("camera-hint");
    setAlignment(Pos.CENTER_RIGHT);
    setMinWidth(0);
    setPrefWidth(0);
    setOnMouseEntered(_ ->
        setTooltip(
            Ui.tooltip(
                "Orbit: middle or Alt drag\nPan: the same, with Shift\nZoom: the wheel\nFly: right button, with "
                    + FlyCamera.keysText(controls)
                    + "\nWhile dragging: Ctrl snaps in steps, Shift to surfaces")));
    widthProperty().subscribe(this::reword);
    fontProperty().subscribe(this::reword);
  }

  private void reword() {
    setText(WORDINGS.stream().filter(this::fits).findFirst().orElse(""));
  }

  private boolean fits(String wording) {
    Text text = new Text(wording);
    text.setFont(getFont());
    return Math.ceil(text.getLayoutBounds().getWidth())
        <= getWidth() - snappedLeftInset() - snappedRightInset();
  }
}
