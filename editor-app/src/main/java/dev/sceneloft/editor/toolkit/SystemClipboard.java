package dev.sceneloft.editor.toolkit;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.workspace.command.TextClipboard;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** The clipboard that other windows and programs share. */
public final class SystemClipboard implements TextClipboard {
  @Override
  public String read() {
    return requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
  }

  @Override
  public void write(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }
}
