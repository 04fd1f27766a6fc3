package dev.sceneloft.workspace.document;

/** The text of an open script. Its lines end in LF, whatever the file uses. */
public final class ScriptBuffer extends OpenFile<String> {
  private String text;

  public ScriptBuffer(String path, Stored<String> stored) {
    super(path, stored);
    text = plain(stored.content());
  }

  /** Text with one kind of line end. */
  public static String plain(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  public String text() {
    return text;
  }

  public void setText(String newText) {
    if (!newText.equals(text)) {
      text = plain(newText);
      changed.fire();
    }
  }

  /** The text to save, with the line ends that the file has. */
  public String content() {
    return stored().content().contains("\r\n") ? text.replace("\n", "\r\n") : text;
  }

  @Override
  public boolean isEdited() {
    return !text.equals(plain(stored().content()));
  }
}
