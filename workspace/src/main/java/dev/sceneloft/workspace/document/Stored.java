package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.asset.FileStamp;

/**
 * What a file held when the editor last read or wrote it.
 *
 * @param isOnDisk false once the file, or one that holds a part of its content, has been deleted
 */
public record Stored<T>(T content, FileStamp stamp, boolean isOnDisk) {
  public Stored(T content, FileStamp stamp) {
    this(content, stamp, !stamp.equals(FileStamp.MISSING));
  }
}
