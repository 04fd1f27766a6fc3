package dev.sceneloft.runtime.problem;

/**
 * A line for the console.
 *
 * @param file a project-relative path, or empty
 * @param line counted from 1, or 0
 * @param nodeId the id path of the node concerned, or empty
 */
public record Message(
    Level level, String text, String file, int line, String nodeId, String nodeName) {

  /** How serious a message is. */
  public enum Level {
    LOG,
    WARNING,
    ERROR
  }

  public static Message log(String text) {
    return new Message(Level.LOG, text, "", 0, "", "");
  }

  public static Message warning(String text) {
    return new Message(Level.WARNING, text, "", 0, "", "");
  }

  public static Message error(String text) {
    return new Message(Level.ERROR, text, "", 0, "", "");
  }

  public Message at(String newFile, int newLine) {
    return new Message(level, text, newFile, newLine, nodeId, nodeName);
  }

  public Message on(String id, String name) {
    return new Message(level, text, file, line, id, name);
  }

  public Message as(Level newLevel) {
    return new Message(newLevel, text, file, line, nodeId, nodeName);
  }

  /** {@code file:line}, as much of it as is known. */
  public String place() {
    return line > 0 ? file + ":" + line : file;
  }

  /** The place, the text and the node in one line. */
  public String describe() {
    return (file.isEmpty() ? "" : place() + ": ")
        + text
        + (nodeId.isEmpty() ? "" : " (node \"" + nodeName + "\")");
  }
}
