package dev.sceneloft.editor.shell;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window's size and whether it is maximized, as they are kept from one run to the next. */
final class WindowSize {
  private static final double MAX_SCREEN_SHARE = 0.94;
  private static final String WIDTH = "width";
  private static final String HEIGHT = "height";
  private static final String MAXIMIZED = "maximized";

  private final Rectangle2D screen = Screen.getPrimary().getVisualBounds();
  private final double width;
  private final double height;
  private final boolean maximized;

  WindowSize(Fields stored) {
    width = fit(stored.number(WIDTH, 1600), screen.getWidth());
    height = fit(stored.number(HEIGHT, 940), screen.getHeight());
    maximized = stored.flag(MAXIMIZED, false);
  }

  Scene sceneOf(Parent root) {
    return new Scene(root, width, height);
  }

  void place(Stage stage) {
    stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - height) / 4);
    stage.setMaximized(maximized);
  }

  /** A maximized window keeps the size that it opened with, to go back to. */
  Fields of(Stage stage) {
    boolean fills = stage.isMaximized();
    return Fields.of(WIDTH, Value.of(fills ? width : stage.getScene().getWidth()))
        .with(HEIGHT, Value.of(fills ? height : stage.getScene().getHeight()))
        .with(MAXIMIZED, Value.of(fills));
  }

  private static double fit(double wanted, double screen) {
    return Math.min(Math.max(wanted, 400), MAX_SCREEN_SHARE * screen);
  }
}
