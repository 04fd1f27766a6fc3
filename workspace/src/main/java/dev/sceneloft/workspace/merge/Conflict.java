package dev.sceneloft.workspace.merge;

/**
 * A place where the two sides cannot both have their way.
 *
 * @param key names it, the same in every merge of the same three files
 * @param subject what it is about, such as {@code Door: position}
 * @param ours what our side has there
 */
public record Conflict(String key, String subject, String ours, String theirs) {
  public String describe() {
    return subject + ": ours " + ours + ", theirs " + theirs;
  }
}
