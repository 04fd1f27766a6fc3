package dev.sceneloft.workspace.command;

/** The system's clipboard. */
public interface TextClipboard {
  /** Empty if it holds no text. */
  String read();

  void write(String text);
}
