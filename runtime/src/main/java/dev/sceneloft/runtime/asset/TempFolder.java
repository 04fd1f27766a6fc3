package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.FileLocks;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A hidden folder in which something is put together before it is moved into place. */
public final class TempFolder implements AutoCloseable {
  /** Held for as long as the folder is in use. */
  static final String LOCK = ".lock";

  private final Path folder;
  private final FileChannel lock;

  private TempFolder(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  public static TempFolder in(Path parent) throws IOException {
    while (true) {
      Path folder = Files.createDirectories(AtomicFile.temporaryIn(parent));
      FileChannel lock = FileLocks.open(folder.resolve(LOCK));
      if (FileLocks.tryLock(lock) && !Files.notExists(folder.resolve(LOCK))) {
        return new TempFolder(folder, lock);
      }
      // It was taken for a leftover, in the moment before it was locked.
      lock.close();
    }
  }

  public Path resolve(String name) {
    return folder.resolve(name);
  }

  @Override
  public void close() {
    try {
      lock.close();
      Folders.delete(folder);
    } catch (IOException _) {
      // What was moved out of it stands, and the next sweep takes the rest.
    }
  }
}
