package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.sceneloft.workspace.settings.Preferences;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;

/** The editor's colors, each over one of AtlantaFX's themes. */
public enum Theme {
  DARK(PrimerDark::new),
  LIGHT(PrimerLight::new);

  @SuppressWarnings("ImmutableEnumChecker")
  private final Supplier<atlantafx.base.theme.Theme> base;

  Theme(Supplier<atlantafx.base.theme.Theme> base) {
    this.base = base;
  }

  static Theme chosenIn(Preferences preferences) {
    return LIGHT.name().equalsIgnoreCase(preferences.values().text(Preferences.THEME))
        ? LIGHT
        : DARK;
  }

  /** Call it before any control is made, or JavaFX first loads a theme of its own. */
  void install() {
    Application.setUserAgentStylesheet(base.get().getUserAgentStylesheet());
  }

  void applyTo(Scene scene) {
    install();
    scene
        .getStylesheets()
        .setAll(
            Stream.of(name().toLowerCase(Locale.ROOT), "editor")
                .map(sheet ->
                    requireNonNull(Theme.class.getResource(sheet + ".css")).toExternalForm())
                .toList());
  }
}
