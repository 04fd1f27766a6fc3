package dev.sceneloft.icons;

import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/** The application's icon: a cube under a loft's roof. */
public final class AppIcon {
  private static final double GRID = 64;

  private AppIcon() {}

  /** Draws it at a size in pixels. Call it on the JavaFX thread. */
  public static Image image(int size) {
    Canvas canvas = new Canvas(size, size);
    GraphicsContext pen = canvas.getGraphicsContext2D();
    pen.scale(size / GRID, size / GRID);
    pen.setFill(Color.web("#1d2330"));
    pen.fillRoundRect(0, 0, GRID, GRID, 26, 26);
    fill(pen, "#ffb347", "M32 6L58 23v7L32 13L6 30v-7z");
    fill(pen, "#a9d1ff", "M32 22l16 9l-16 9l-16-9z");
    fill(pen, "#5b9cf5", "M16 31l16 9v18l-16-9z");
    fill(pen, "#3568c4", "M48 31l-16 9v18l16-9z");
    SnapshotParameters clear = new SnapshotParameters();
    clear.setFill(Color.TRANSPARENT);
    return canvas.snapshot(clear, null);
  }

  private static void fill(GraphicsContext pen, String color, String path) {
    pen.setFill(Color.web(color));
    pen.beginPath();
    pen.appendSVGPath(path);
    pen.fill();
  }
}
