package dev.sceneloft.icons;

import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;

/** Shows an icon. Style sheets reach it as {@code .icon}, and by its name. */
public final class IconView extends Region {
  private final SVGPath glyph = new SVGPath();
  private Icon icon;

  IconView(Icon icon) {
    this.icon = icon;
    glyph.getStyleClass().add("glyph");
    glyph.setManaged(false);
    getChildren().add(glyph);
    setPrefSize(Icon.SIZE, Icon.SIZE);
    setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    draw();
  }

  public void show(Icon other) {
    if (!other.equals(icon)) {
      icon = other;
      draw();
    }
  }

  private void draw() {
    glyph.setContent(icon.path());
    getStyleClass().setAll("icon", "icon-" + icon.name());
  }
}
